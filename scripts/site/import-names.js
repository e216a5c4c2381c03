// wasm-bindgen ends each import's name with a hash. Hashes do not compress, and they stand in both
// the wasm and its script, so short names make the first download 8 KB lighter.

const IMPORT_SECTION = 2;

/** Reads the LEB128 number at `at`, and gives it with the place after it. @param {Buffer} bytes @param {number} at */
function readNumber(bytes, at) {
  let number = 0;
  for (let shift = 0; ; shift += 7) {
    number |= (bytes[at] & 127) << shift;
    if (bytes[at++] < 128) return [number, at];
  }
}

/** @param {number} number @returns {number[]} */
export const writeNumber = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...writeNumber(number >> 7)]);

/**
 * Renames the imports in both. The build stops if a name is not where it is expected.
 * @param {Buffer<ArrayBuffer>} wasm
 * @param {string} script
 */
export function shortenImportNames(wasm, script) {
  let header, start;
  let end = 8;
  do {
    header = end;
    const [length, after] = readNumber(wasm, header + 1);
    [start, end] = [after, after + length];
  } while (wasm[header] !== IMPORT_SECTION);

  let section = wasm.toString("latin1", start, end);
  /** @param {string} name */
  const stored = (name) => String.fromCharCode(...writeNumber(name.length)) + name;
  const names = WebAssembly.Module.imports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  for (const [index, name] of [...new Set(names)].filter((name) => /^__wb\w+_[0-9a-f]{16}$/.test(name)).entries()) {
    if (!script.includes(name) || !section.includes(stored(name))) throw new Error(`cannot rename the import ${name}: update scripts/site/import-names.js`);
    script = script.replaceAll(name, `__${index}`);
    section = section.replaceAll(stored(name), () => stored(`__${index}`));
  }
  const renamed = [Buffer.from(writeNumber(section.length)), Buffer.from(section, "latin1")];
  return { wasm: Buffer.concat([wasm.subarray(0, header + 1), ...renamed, wasm.subarray(end)]), script };
}
