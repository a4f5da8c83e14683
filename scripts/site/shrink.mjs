// Makes a page's program small. Trunk would run Binaryen itself, but it leaves no room for a step before that.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { FEATURES } from "./names.mjs";
import { withBareTraps } from "./traps.mjs";

/** Chosen by the size after gzip, which does better with like functions side by side and with runs of zeros left in. */
const OPTIONS = [
  "--one-caller-inline-max-function-size=40",
  "--low-memory-unused",
  "--zero-filled-memory",
  "--skip-pass=merge-similar-functions",
  "--skip-pass=memory-packing",
  "--flatten",
  "--rereloop",
  "-Oz",
  "-Oz",
  "--reorder-functions-by-name",
  "--strip-debug",
  "--strip-producers",
];

/** @param {string} program The path of its script, without `.js`. */
export function shrink(program) {
  const wasm = `${program}_bg.wasm`;
  writeFileSync(wasm, withBareTraps(readFileSync(wasm)));
  execFileSync("wasm-opt", [wasm, "-o", wasm, ...FEATURES.map((feature) => `--enable-${feature}`), ...OPTIONS]);
}
