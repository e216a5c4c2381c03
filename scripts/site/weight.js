import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesUnder } from "./files.js";

/** Bytes, gzipped at the level that servers use by default. */
export const BUDGETS = { firstMove: 350_000, total: 2_000_000 };

/** What a browser may fetch before the board can be played, apart from one language's text and manifest. */
export const FIRST_MOVE = /^(index\.html|app-\w+\.(js|wasm)|icons\/icon\.svg|faces\.svg)$/;

/** @param {string} folder */
export function weigh(folder) {
  const paths = filesUnder(folder).filter((path) => !/^(promo|packs)\//.test(path));
  /** @param {string} path */
  const sizeOf = (path) => gzipSync(readFileSync(join(folder, path))).length;
  const sizes = new Map(paths.map((path) => [path, sizeOf(path)]));
  /** @param {RegExp} pattern */
  const matching = (pattern) => [...sizes].filter(([path]) => pattern.test(path)).map(([, size]) => size);
  /** @param {number[]} numbers */
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  const texts = filesUnder(folder).filter((path) => /^(locales|packs)\/\w+\.ftl$/.test(path));
  const language = Math.max(0, ...texts.map(sizeOf)) + Math.max(0, ...matching(/\.webmanifest$/));
  return { sizes, firstMove: sum(matching(FIRST_MOVE)) + language, total: sum([...sizes.values()]) };
}
