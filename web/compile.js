// Compiles the code behind `later!`. scripts/site/loaders.js writes the calls.
/* global owareFile */

/** @param {string} path */
export const compile = (path) => WebAssembly.compileStreaming(owareFile(path));

/** @type {Map<string, Promise<ArrayBuffer>>} */
const downloads = new Map();

/**
 * One of several modules that travel in one file. After a failure it downloads afresh.
 * @param {string} path
 * @param {number} start
 * @param {number} end
 */
export async function compilePart(path, start, end) {
  const download = downloads.get(path) ?? owareFile(path).then((response) => response.arrayBuffer());
  downloads.set(path, download);
  try {
    return await WebAssembly.compile(new Uint8Array(await download, start, end - start));
  } catch (error) {
    downloads.delete(path);
    throw error;
  }
}
