// Installing the app.

import { offer } from "./offers.js";

/** @typedef {Event & {prompt(): Promise<unknown>}} InstallPrompt */

export function offerInstall() {
  /** @type {InstallPrompt | undefined} */
  let pending;
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner would cover the board.
    event.preventDefault();
    pending = /** @type {InstallPrompt} */ (event);
    offer("install", "prompt");
  });
  addEventListener("oware-install", () => {
    pending?.prompt().catch(() => {});
    // It works once. After a refusal the browser sends another.
    pending = undefined;
    offer("install");
  });
  addEventListener("appinstalled", () => offer("install"));

  // An iPad calls itself a Mac.
  const apple = /iPhone|iPad/.test(navigator.userAgent) || (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
  const installed = ("standalone" in navigator && navigator.standalone) || matchMedia("(display-mode: standalone)").matches;
  if (apple && !installed) offer("install", "steps");
}
