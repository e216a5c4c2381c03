// packs/online.js: signing, encryption and relays for online play. src/platform/nostr.rs is the other end.

import { deriveKey, mark, newSecret, publicKey, seal, sharedSecret, unseal } from "./envelope.js";
import { Pool } from "./pool.js";
import { choose, probe } from "./probe.js";

/** A phone may drop a hidden page's sockets without a word. */
const SUSPECT_AFTER_HIDDEN_MS = 5000;

const pool = new Pool(WebSocket);

addEventListener("online", () => pool.reopen());
addEventListener("offline", () => pool.disconnect());

// Only Android says when the network changes. It also reports each change of speed, which is no reason.
const network = Reflect.get(navigator, "connection");
let networkType = network?.type;
network?.addEventListener("change", () => {
  if (network.type !== networkType) pool.reopen();
  networkType = network.type;
});

let hiddenAt = Date.now();
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Math.abs(Date.now() - hiddenAt) > SUSPECT_AFTER_HIDDEN_MS) pool.reopen();
});

Reflect.set(window, "owareOnline", {
  newSecret,
  publicKey,
  sharedSecret,
  deriveKey,
  mark,
  seal,
  unseal: (/** @type {Parameters<typeof unseal>[0]} */ sealed) => JSON.stringify(unseal(sealed)),
  join: pool.join.bind(pool),
  probe: probe.bind(null, pool),
  choose: choose.bind(null, pool),
});
