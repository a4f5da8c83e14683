// The notices that the site must carry: its own, its typeface's, and those of every crate that is compiled into it.
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string | null, manifest_path: string }} Crate */

const TRAINING_DATA = `The scanner's digit model learnt from open fonts, and from:

MNIST, by Yann LeCun, Corinna Cortes and Christopher Burges (CC BY-SA 3.0)
Photos by Baptiste Wicht, https://github.com/wichtounet/sudoku_dataset (CC BY 4.0)
Photos by Alex Kubiesa, https://github.com/AlexKubiesa/sudoku-scanner (MIT)
`;

/** @param {string} command */
const cargo = (command) =>
  execFileSync("cargo", [...command.split(" "), "--no-default-features", "--features", "web"], { encoding: "utf8", maxBuffer: 1 << 26 });

/** Where a crate offers a choice, the MIT text alone will do. @param {Crate} crate */
function noticeOf(crate) {
  const folder = dirname(crate.manifest_path);
  const names = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name) && statSync(join(folder, name)).isFile());
  const mit = names.filter((name) => /mit/i.test(name) && !crate.license?.includes(" AND "));
  const texts = (mit.length ? mit : names).map((name) => readFileSync(join(folder, name), "utf8").trim());
  return texts.join("\n\n") || `Licensed under ${crate.license}. The crate carries no notice of its own.`;
}

export function licences() {
  const target = "wasm32-unknown-unknown";
  const linked = cargo(`tree --target ${target} --edges normal,no-proc-macro --prefix none`).split("\n");
  /** @type {Crate[]} */
  const crates = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`)).packages;
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const crate of crates.filter(({ name, version }) => linked.some((line) => line.startsWith(`${name} v${version}`)))) {
    const notice = noticeOf(crate);
    users.set(notice, [...(users.get(notice) ?? []), `${crate.name} ${crate.version} (${crate.license})`]);
  }
  const sections = [...users].map(([notice, names]) => `${names.join("\n")}\n\n${notice}\n`);
  const typeface = `Figtree, the typeface (OFL-1.1)\n\n${readFileSync("static/fonts/OFL.txt", "utf8")}`;
  return ["\ufeffNinefold, and the typeface and libraries within it\n", typeface, TRAINING_DATA, ...sections].join(`\n${"=".repeat(72)}\n\n`);
}
