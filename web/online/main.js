// packs/online.js: signing, encryption, relays and QR codes for online play. src/platform/nostr.rs is the other end.

import { generate } from "lean-qr";
import { toSvgDataURL } from "lean-qr/extras/svg";
import { Channel } from "./channel.js";
import { newRelay, quickest } from "./connection.js";
import { newKeys, seal, unseal } from "./envelope.js";

const PROBE_MS = 8000;

/**
 * Posts a message that lasts a minute, as a game would.
 * @param {string} url
 * @param {number} time In seconds.
 */
async function probe(url, time) {
  const { public: secret, private: key } = newKeys();
  let relay;
  try {
    relay = newRelay(url);
    await relay.connect({ timeout: PROBE_MS });
    const event = JSON.parse(seal({ text: "test", topic: secret.slice(0, 20), secret, key, time, expires: time + 60 }));
    return await relay.publish(event).then(() => "works", () => "refuses");
  } catch {
    return "unreachable";
  } finally {
    relay?.close();
  }
}

Reflect.set(window, "owareOnline", {
  newKeys: () => JSON.stringify(newKeys()),
  seal,
  unseal: (/** @type {Parameters<typeof unseal>[0]} */ sealed) => JSON.stringify(unseal(sealed)),
  join: (/** @type {import("./channel.js").Options} */ options) => new Channel(options),
  probe,
  quickest,
  qrCode: (/** @type {string} */ text) => toSvgDataURL(generate(text), { on: "#000", off: "#fff", pad: 3 }),
});
