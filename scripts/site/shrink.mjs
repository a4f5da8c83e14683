// Makes a page's program small. Trunk would run Binaryen itself, but it leaves no room for a step before that.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { FEATURES } from "./names.mjs";
import { namedInOrder } from "./order.mjs";
import { withBareTraps } from "./traps.mjs";

/** Chosen by the size after gzip, which does better with like functions unmerged and with runs of zeros left in. */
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
  "--strip-debug",
  "--strip-producers",
];

/** @param {string} program The path of its script, without `.js`. */
export function shrink(program) {
  const wasm = `${program}_bg.wasm`;
  /** @param {(program: Buffer<ArrayBuffer>) => Buffer} prepare @param {string[]} options */
  const run = (prepare, options) => {
    writeFileSync(wasm, prepare(readFileSync(wasm)));
    execFileSync("wasm-opt", [wasm, "-o", wasm, ...FEATURES.map((feature) => `--enable-${feature}`), ...options]);
  };
  run(withBareTraps, OPTIONS);
  run(namedInOrder, ["--reorder-functions-by-name", "--strip-debug"]);
}
