// Registers the service worker, and offers its updates.
/* global SITE */

import { offer } from "./offers.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** @param {ServiceWorkerRegistration} registration */
function offerUpdates(registration) {
  const container = navigator.serviceWorker;
  let controller = container.controller;
  let accepted = false;

  const watch = () => {
    if (registration.waiting && registration.active) offer("update", "ready");
    registration.installing?.addEventListener("statechange", watch);
  };
  watch();
  registration.addEventListener("updatefound", watch);

  container.addEventListener("controllerchange", () => {
    if (accepted) location.reload();
    // Another tab accepted. This one keeps its own release until its player does too.
    else if (controller) offer("update", "ready");
    controller = container.controller;
  });

  // The game is saved at every move, so a reload loses nothing.
  addEventListener("oware-update", () => {
    const next = registration.waiting;
    if (!next) return location.reload();
    accepted = true;
    next.postMessage("take-over");
  });

  // An installed app can stay open for weeks.
  let checked = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - checked < CHECK_EVERY_MS) return;
    checked = Date.now();
    registration.update().catch(() => {});
  });
}

/** A module whose one function uses SIMD, as in crates/worker/loader.js. */
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11);

/** Asks for the packs that this browser needs offline, and those used before the service worker took charge, so that they are kept. */
function keepUsedPacks() {
  if (!WebAssembly.validate(SIMD_PROBE)) fetch("packs/engine-scalar.wasm").catch(() => {});
  const packs = new URL("packs/", location.href).href;
  for (const { name } of performance.getEntriesByType("resource")) if (name.startsWith(packs)) fetch(name).catch(() => {});
}

const register = () => navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });

/** For src/platform/packs.rs. Only the service worker knows what it has kept. */
async function owareKeepEverything() {
  const registration = await register();
  const first = registration.active ? null : (registration.installing ?? registration.waiting);
  while (first && !registration.active && first.state !== "redundant") {
    await new Promise((resolve) => first.addEventListener("statechange", resolve, { once: true }));
  }
  if (!registration.active) return false;
  const { port1, port2 } = new MessageChannel();
  registration.active.postMessage("keep-everything", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

if (SITE.offline) Object.assign(window, { owareKeepEverything });

export async function keepOffline() {
  try {
    if (navigator.serviceWorker.controller) keepUsedPacks();
    else navigator.serviceWorker.addEventListener("controllerchange", keepUsedPacks, { once: true });
    const registration = await register();
    offerUpdates(registration);
    registration.active?.postMessage("check");
  } catch {
    // Plain HTTP, a private window or blocked storage: the game plays on, online only.
  }
}
