// A page's program prints nothing when it panics: it only traps. So each function of the standard library that reports
// a panic is made to trap at once, which lets Binaryen drop the code that would have put the report into words.
// The places in the source that it would have named go too. Every check is still made.
// Stable Rust cannot leave that code out itself.
import { CODE_SECTION, FUNCTION_NAMES, Reader, importedFunctions, leb128, withLength } from "./wasm.mjs";

const DATA_SECTION = 11;
/** A body's length, no locals, `unreachable` and `end`. */
const TRAP = Uint8Array.of(3, 0, 0x00, 0x0b);
/** All of these are declared never to return. */
const REPORTS_A_PANIC =
  /^(core|std|alloc)(\[\w+\])?::(panicking::(panic_\w+|panic|assert_failed\w*)|(option|result)::\w+_failed|str::slice_error_fail\w*|slice::index::\w+_fail|cell::panic_\w+|raw_vec::(capacity_overflow|handle_error)|alloc::handle_alloc_error|thread::local::panic_access_error)(::|$)/;
/** Only a report called these. They stay because tables point to them. */
const WORDS_A_REPORT = /^console_error_panic_hook::hook|^<(char|core\S*::Range<usize>) as core\S*::Debug>::fmt/;

/** The indices of the functions that report a panic. @param {WebAssembly.Module} module */
function reporters(module) {
  const [section = new ArrayBuffer(0)] = WebAssembly.Module.customSections(module, "name");
  const table = new Reader(Buffer.from(section)).parts().find(({ id }) => id === FUNCTION_NAMES);
  if (!table) throw new Error("the program has no names for its functions");
  const [names, found] = [new Reader(table.body), new Set()];
  for (let left = names.number(); left > 0; left--) {
    const index = names.number();
    const name = names.chunk().toString();
    if (REPORTS_A_PANIC.test(name) || WORDS_A_REPORT.test(name)) found.add(index);
  }
  if (found.size === 0) throw new Error("no function that reports a panic was found");
  return found;
}

/**
 * Zeroes each `core::panic::Location`, which is a path's address and length, a line and a column; and then the paths.
 * @param {Buffer} data
 */
function eraseLocations(data) {
  const reader = new Reader(data);
  reader.number();
  // The first segment holds the constants. Its address is written as a kind, `i32.const`, a number and `end`.
  const [, , start] = [reader.number(), reader.number(), reader.number(), reader.number()];
  const constants = reader.chunk();
  const paths = [];
  for (let at = 0; at + 16 <= constants.length; at += 4) {
    const [from, length] = [constants.readUInt32LE(at) - start, constants.readUInt32LE(at + 4)];
    const path = constants.subarray(from, from + length);
    if (from >= 0 && length < 200 && /^[\w./-]+\.rs$/.test(path.toString("latin1"))) {
      paths.push(path);
      constants.fill(0, at, at + 16);
    }
  }
  paths.forEach((path) => path.fill(0));
}

/** @param {Buffer<ArrayBuffer>} program */
export function withBareTraps(program) {
  const module = new WebAssembly.Module(program);
  const imported = importedFunctions(module);
  const trapping = reporters(module);
  /** @param {Buffer} code */
  const rewritten = (code) => {
    const reader = new Reader(code);
    const bodies = Array.from({ length: reader.number() }, () => withLength(reader.chunk()));
    return Buffer.concat([Uint8Array.from(leb128(bodies.length)), ...bodies.map((body, at) => (trapping.has(imported + at) ? TRAP : body))]);
  };
  const sections = new Reader(program.subarray(8)).parts();
  sections.filter(({ id }) => id === DATA_SECTION).forEach(({ body }) => eraseLocations(body));
  const written = sections.flatMap(({ id, body }) => [Uint8Array.of(id), withLength(id === CODE_SECTION ? rewritten(body) : body)]);
  return Buffer.concat([program.subarray(0, 8), ...written]);
}
