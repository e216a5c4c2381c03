import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * The full path of the first of these programs that is on PATH.
 * @param {string[]} names
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** No other name resolves, so that no test or benchmark can reach a public relay. */
const ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";

/** Playwright's launch options: OWARE_CHROMIUM, else the system's Chromium, else Playwright's own. */
export function chromiumOptions() {
  const executablePath = process.env.OWARE_CHROMIUM ?? findProgram("chromium");
  return { ...(executablePath ? { executablePath } : { channel: "chromium" }), args: ["--disable-gpu", "--disable-quic", ONLY_LOOPBACK] };
}
