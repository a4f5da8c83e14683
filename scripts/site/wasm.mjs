// Reads and writes the pieces of a WebAssembly file.

export const CODE_SECTION = 10;
export const FUNCTION_NAMES = 1;

export class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  get isDone() {
    return this.at >= this.bytes.length;
  }

  /** An unsigned number in LEB128. */
  number() {
    for (let value = 0, weight = 1; ; weight *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * weight;
      if (!(byte & 128)) return value;
    }
  }

  /** A length, and then so many bytes. */
  chunk() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** All that is left, as parts that each have an id and a chunk. */
  parts() {
    const parts = [];
    while (!this.isDone) parts.push({ id: this.number(), body: this.chunk() });
    return parts;
  }
}

/** @param {number} value @returns {number[]} */
export const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >>> 7)]);
/** @param {Uint8Array} bytes */
export const withLength = (bytes) => Buffer.concat([Uint8Array.from(leb128(bytes.length)), bytes]);

/** @param {WebAssembly.Module} module */
export const importedFunctions = (module) => WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;
