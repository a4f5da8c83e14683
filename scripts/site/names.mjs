// A program and its script know each other's functions by some 200 long names with hashes in them, which gzip cannot
// shrink. Binaryen shortens them in the program, and the script is made to follow.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";

/** As in index.html. */
export const FEATURES = ["bulk-memory", "multivalue", "mutable-globals", "nontrapping-float-to-int", "reference-types", "sign-ext", "simd"];
/** What Binaryen calls the one module that is left to import from. */
const MODULE = "a";

/** @param {string} program The path of its script, without `.js`. */
export function shortenNames(program) {
  const [wasm, script] = [`${program}_bg.wasm`, `${program}.js`];
  const options = ["--minify-imports-and-exports-and-modules", ...FEATURES.map((feature) => `--enable-${feature}`)];
  const printed = execFileSync("wasm-opt", [wasm, "-o", wasm, ...options], { encoding: "utf8" });
  const short = new Map([...printed.matchAll(/^(\w+) => (\S+)$/gm)].map(([, long, name]) => [long, name]));
  if (short.size === 0) throw new Error("wasm-opt printed no new names");

  // An import is the key of a function in an object, and an export is a member of `wasm`.
  const glue = readFileSync(script, "utf8")
    .replace(/\b__wb\w+(?=: )|(?<=\bwasm\.)\w+/g, (long) => short.get(long) ?? long)
    .replace(`"./${basename(program)}_bg.js"`, () => MODULE);
  writeFileSync(script, glue);
}
