import { createHash } from "node:crypto";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The relative path of every file under a folder, in name order. Hidden files are left out.
 * @param {string} folder
 */
export function filesUnder(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile())
    .sort();
}

/**
 * @param {string | Buffer} bytes
 * @param {"hex" | "base64"} encoding
 */
export function digest(bytes, encoding = "hex") {
  return createHash("sha256").update(bytes).digest(encoding);
}

/**
 * A name made from the final bytes, so that no cache can hold a stale copy.
 * @param {string} out
 * @param {string} pattern
 * @param {string | Buffer} bytes
 */
export function writeFingerprinted(out, pattern, bytes) {
  const name = pattern.replace("*", digest(bytes).slice(0, 12));
  writeFileSync(join(out, name), bytes);
  return name;
}
