# shellcheck shell=bash
# Finds or installs the pinned build tools. Sourced by the scripts; leaves the shell in the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
ESBUILD_VERSION=0.28.2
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
  # Their default features serve only downloads, which the build never makes, and bring in more C to compile.
  CARGO_PROFILE_DEV_DEBUG=false cargo install --debug --no-default-features --root "$root" --bin "$command" \
    "$@" "$crate@$version" >&2
  hash -r
}

# npm_tool COMMAND PACKAGE VERSION
npm_tool() {
  local command=$1 package=$2 version=$3
  local root=$TOOL_CACHE/$package-$version
  PATH=$root/node_modules/.bin:$PATH
  reports_version "$command" "$version" && return
  say "Installing $command $version into $root."
  npm install --silent --prefix "$root" "$package@$version" >&2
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
  # The libdeflate that Trunk locks has AVX-512 code that GCC 16 rejects. These are its own switches to leave that out.
  local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
  CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" cargo_tool trunk trunk "$TRUNK_VERSION" --locked
  # The command must match the library. Its own lock file names crates that are no longer served.
  cargo_tool wasm-bindgen wasm-bindgen-cli "$(locked_version wasm-bindgen)"
  npm_tool wasm-opt binaryen "$BINARYEN_VERSION"
  npm_tool esbuild esbuild "$ESBUILD_VERSION"
}

need_npm_packages() {
  require npm "Install Node.js 20 or later from https://nodejs.org."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund >&2
}

# find_program VARIABLE COMMAND...
# Exports the path of the program that the variable names, or else of the first command that is there.
find_program() {
  local variable=$1 command path
  shift
  for command in "${!variable:-}" "$@"; do
    if path=$(command -v "$command"); then
      export "$variable=$path"
      return
    fi
  done
  unset "$variable"
  return 1
}

find_chromium() {
  find_program CHROMIUM chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

find_firefox() { find_program FIREFOX firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox; }

# WebKit's driver has no headless mode, so it is of no use without a virtual display.
find_webkit() {
  command -v xvfb-run >/dev/null || { unset WEBKIT_DRIVER; return 1; }
  find_program WEBKIT_DRIVER WebKitWebDriver
}
