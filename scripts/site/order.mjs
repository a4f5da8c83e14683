// Gzip finds a repeat only within 32 kB, and codes a near one in fewer bits. So like functions are put side by side.
import { CODE_SECTION, FUNCTION_NAMES, Reader, importedFunctions, leb128, withLength } from "./wasm.mjs";

/** Functions are compared by their runs of so many bytes. */
const RUN = 4;
/** A run counts for half as much once this many bytes have followed it. */
const HALF_LIFE = 4000;

/** @param {Buffer} body */
const runsOf = (body) => [...new Set(Array.from(body.subarray(RUN - 1), (_, at) => body.toString("latin1", at, at + RUN)))];

/** Each next function is the one with the most in common with those just before it. @param {Buffer[]} bodies */
function byLikeness(bodies) {
  const runs = bodies.map(runsOf);
  /** @type {Map<string, number[]>} */
  const holders = new Map();
  runs.forEach((own, at) => own.forEach((run) => holders.get(run)?.push(at) ?? holders.set(run, [at])));
  const [left, order, scores] = [new Set(bodies.keys()), /** @type {number[]} */ ([]), new Float64Array(bodies.length)];
  /** @param {number} at */
  const likeness = (at) => scores[at] / (runs[at].length + RUN) ** 0.75;
  while (left.size > 0) {
    const next = [...left].reduce((best, at) => (likeness(at) > likeness(best) ? at : best));
    left.delete(next);
    order.push(next);
    const fade = 0.5 ** (bodies[next].length / HALF_LIFE);
    scores.forEach((score, at) => (scores[at] = score * fade));
    // A run that few functions have says more.
    for (const sharing of runs[next].map((run) => holders.get(run) ?? [])) sharing.forEach((at) => (scores[at] += 1 / sharing.length));
  }
  return order;
}

/** Names each function by its place in that order, for Binaryen to sort by. @param {Buffer<ArrayBuffer>} program Without names. */
export function namedInOrder(program) {
  const imported = importedFunctions(new WebAssembly.Module(program));
  const code = new Reader(new Reader(program.subarray(8)).parts().find(({ id }) => id === CODE_SECTION)?.body ?? Buffer.of(0));
  const order = byLikeness(Array.from({ length: code.number() }, () => code.chunk()));
  const names = order.map((_, at) => [...leb128(imported + at), ...withLength(Buffer.from(`f${1e5 + order.indexOf(at)}`))]);
  const table = withLength(Buffer.from([...leb128(names.length), ...names.flat()]));
  return Buffer.concat([program, Buffer.of(0), withLength(Buffer.concat([withLength(Buffer.from("name")), Buffer.of(FUNCTION_NAMES), table]))]);
}
