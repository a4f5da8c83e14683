# shellcheck shell=bash
# Finds or installs the pinned build tools. Sourced by the scripts; leaves the shell in the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
TOOL_CACHE=${NINEFOLD_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ninefold}

say() { printf '%s\n' "$*" >&2; }
fail() { say "error: $*"; exit 1; }

# require COMMAND ADVICE
require() { command -v "$1" >/dev/null || fail "$1 is missing. $2"; }

# reports_version COMMAND VERSION
reports_version() { "$1" --version 2>/dev/null | grep -qwF "$2"; }

locked_version() { awk -v name="\"$1\"" '$1 == "name" && $3 == name { getline; gsub(/"/, "", $3); print $3; exit }' Cargo.lock; }

# cargo_tool COMMAND CRATE VERSION [CARGO INSTALL FLAGS]
cargo_tool() {
  local command=$1 crate=$2 version=$3
  shift 3
  local root=$TOOL_CACHE/$crate-$version
  PATH=$root/bin:$PATH
  reports_version "$command" "$version" && return
  say "Installing $crate $version into $root. This takes a few minutes, once."
  # Unoptimised builds install several times sooner, and these tools do little work.
  CARGO_PROFILE_DEV_DEBUG=false cargo install --debug --root "$root" --bin "$command" "$@" "$crate@$version" >&2
  hash -r
}

need_wasm_opt() {
  local root=$TOOL_CACHE/binaryen-$BINARYEN_VERSION
  PATH=$root/node_modules/.bin:$PATH
  reports_version wasm-opt "$BINARYEN_VERSION" && return
  say "Installing wasm-opt $BINARYEN_VERSION into $root."
  npm install --silent --prefix "$root" "binaryen@$BINARYEN_VERSION.0.0" >&2
  hash -r
}

need_wasm_target() {
  require rustup "Install Rust from https://rustup.rs."
  rustup target list --installed | grep -qx wasm32-unknown-unknown || rustup target add wasm32-unknown-unknown
}

need_site_tools() {
  need_wasm_target
  require npm "Install Node.js 20 or later from https://nodejs.org."
  require cc "Install a C compiler: build-essential on Debian, or the Xcode command line tools on macOS."
  cargo_tool trunk trunk "$TRUNK_VERSION" --locked
  # The command must match the library. Its own lock file names crates that are no longer served.
  cargo_tool wasm-bindgen wasm-bindgen-cli "$(locked_version wasm-bindgen)"
  need_wasm_opt
}

need_npm_packages() {
  require npm "Install Node.js 20 or later from https://nodejs.org."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund >&2
}

# Fails where there is no apt, or no root.
apt_install() {
  command -v apt-get >/dev/null && [ "$(id -u)" = 0 ] || return
  say "Installing $* by apt."
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need_browser VARIABLE PACKAGES COMMAND...
# Exports the path of the first command that is there, installing the packages if none is.
need_browser() {
  local variable=$1 packages command path
  read -ra packages <<<"$2"
  shift 2
  for command in "${!variable:-}" "$@"; do
    if path=$(command -v "$command"); then
      export "$variable=$path"
      return
    fi
  done
  apt_install "${packages[@]}" fonts-dejavu-core && export "$variable=$(command -v "$1")"
}
