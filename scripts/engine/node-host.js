// Runs a built engine-worker.js under Node, in as much of a worker's scope as it uses.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** Node's own channel can deliver a thousand messages in a row without reading any input. */
class FairChannel {
  port1 = { onmessage() {} };
  port2 = { postMessage: () => setImmediate(() => this.port1.onmessage()) };
}

/** @param {URL} url */
export async function fetchFile(url) {
  const bytes = await readFile(url).catch(() => null);
  return { ok: bytes !== null, status: bytes ? 200 : 404, arrayBuffer: async () => bytes };
}

/**
 * @param {string} folder Holds what `scripts/build-worker` wrote.
 * @param {string} query The script's `?uci` and `?scalar` switches, without the question mark.
 * @param {(message: string) => void} onMessage
 * @param {() => void} [onClose]
 * @param {(url: URL) => Promise<object>} [fetch] Stands in for the network.
 * @returns {(message: string | null) => void} Posts a message to the worker.
 */
export function startWorker(folder, query, onMessage, onClose = () => {}, fetch = fetchFile) {
  const script = join(folder, "engine-worker.js");
  /** @type {{ onmessage: ((event: { data: string | null }) => void) | null }} */
  const self = { onmessage: null };
  const scope = {
    self,
    location: { href: `${pathToFileURL(script)}?${query}` },
    fetch,
    postMessage: onMessage,
    close: onClose,
    MessageChannel: FairChannel,
  };
  new Function(...Object.keys(scope), readFileSync(script, "utf8"))(...Object.values(scope));
  return (data) => self.onmessage?.({ data });
}
