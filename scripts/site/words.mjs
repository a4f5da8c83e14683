// Each language's words, in a script for the first visit and one for each program that loads later.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {{ start: Record<string, string>, entries: [english: string, entry: string][] }} Language */

const FIRST = ["app", "worker"];
const LATER = ["full_app", "full_worker", "file_worker", "studio", "scanner", "scan_worker"];

/**
 * The crate's build script compiles them. Trunk has just run this command, so Cargo only says where they are.
 * @param {boolean} isRelease
 * @returns {Record<string, Language>}
 */
function compiled(isRelease) {
  const command = `build --target wasm32-unknown-unknown --no-default-features --features page --bin app --message-format json`;
  const printed = execFileSync("cargo", [...command.split(" "), "--quiet", "--profile", isRelease ? "page" : "page-dev"], { encoding: "utf8", maxBuffer: 1 << 26 });
  const reports = printed.trim().split("\n").map((line) => JSON.parse(line));
  const own = reports.find((report) => report.reason === "build-script-executed" && report.package_id.startsWith("path+"));
  return JSON.parse(readFileSync(join(own.out_dir, "languages.json"), "utf8"));
}

/** A program holds the English of each message that it uses, and of no other. @param {string} site @param {boolean} isRelease */
export function writeWords(site, isRelease) {
  const { en, ...others } = compiled(isRelease);
  const used = (/** @type {string[]} */ names) => {
    const programs = names.map((name) => readFileSync(join(site, `${name}_bg.wasm`)));
    return new Set(others["en-XA"].entries.map(([english]) => english).filter((english) => programs.some((it) => it.includes(english))));
  };
  const [first, ...later] = [FIRST, ...LATER.map((name) => [name])].map(used);
  for (const [tag, { start, entries }] of Object.entries(others)) {
    /** @param {(english: string) => boolean} isWanted */
    const script = (isWanted) =>
      `self.catalogue=(self.catalogue||"")+${JSON.stringify(entries.flatMap(([english, entry]) => (isWanted(english) ? [entry] : [])).join(""))};`;
    const startWords = `self.startWords=${JSON.stringify({ ...en.start, ...start })};`;
    writeFileSync(join(site, `words-${tag}.js`), startWords + script((english) => first.has(english)));
    LATER.forEach((name, at) => writeFileSync(join(site, `words-${tag}-${name}.js`), script((it) => later[at].has(it) && !first.has(it))));
  }
  const words = Object.fromEntries(Object.entries(en.start).filter(([id]) => id.startsWith("start-") && id !== "start-title"));
  const build = JSON.stringify({ tags: ["en", ...Object.keys(others)], words });
  writeFileSync(join(site, "start.js"), readFileSync(join(site, "start.js"), "utf8").replace(/var BUILD = .*;/, () => `var BUILD = ${build};`));
}
