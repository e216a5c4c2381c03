// A plain static server on loopback, for `make run` and the tests.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".ftl": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} Options Read at each request, so a test can change them while it runs.
 * @property {string} folder
 * @property {string} [base] The path that the folder is served at, with both slashes.
 * @property {number} [port] Any free one by default.
 * @property {boolean} [gzip]
 * @property {Record<string, string>} [types] Content types to use instead of the right ones.
 * @property {Record<string, string>} [headers]
 * @property {string[]} [relays] To serve as online.json, instead of the site's own.
 */

/**
 * @param {Options} options
 * @param {string} address
 */
async function find({ folder, base = "/", relays }, address) {
  const path = normalize(decodeURIComponent(new URL(address, "http://localhost").pathname));
  if (!path.startsWith(base)) throw new Error(`${path} is outside ${base}`);
  if (relays && path === `${base}online.json`) return { extension: ".json", bytes: Buffer.from(JSON.stringify({ relays })) };
  const file = join(folder, path.slice(base.length), path.endsWith("/") ? "index.html" : "");
  return { extension: extname(file), bytes: await readFile(file) };
}

/** @param {Options} options */
export async function serve(options) {
  const server = createServer(async (request, response) => {
    const found = await find(options, request.url ?? "/").catch(() => undefined);
    if (!found) return void response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    response.writeHead(200, {
      "content-type": options.types?.[found.extension] ?? TYPES[found.extension] ?? "application/octet-stream",
      "cache-control": "no-cache",
      ...(options.gzip && { "content-encoding": "gzip" }),
      ...options.headers,
    });
    response.end(options.gzip ? await promisify(gzip)(found.bytes) : found.bytes);
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(options.port ?? 0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${port}${options.base ?? "/"}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
