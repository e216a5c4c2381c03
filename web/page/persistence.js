// Asks the browser to keep the player's data, and has the app say so, once, if it will not.

import { offer } from "./offers.js";

/** Not under "oware.", since it describes this browser and has no place in a backup. */
const TOLD = "oware-risk-told";

export function guardStorage() {
  /** @type {Promise<unknown> | undefined} */
  let answer;
  const ask = () => (answer = navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false));

  /** @param {boolean} hasFinishedGame */
  async function warn(hasFinishedGame) {
    try {
      const hasLearnt = localStorage.getItem("oware.progress") || localStorage.getItem("oware.practice");
      if (!(hasFinishedGame || hasLearnt) || localStorage.getItem(TOLD) || (await (answer ?? ask()))) return;
      localStorage.setItem(TOLD, "1");
      offer("backup", "due");
    } catch {
      // Storage is blocked or full, which the app says in its own way.
    }
  }

  addEventListener("appinstalled", ask);
  addEventListener("hashchange", () => warn(false));
  addEventListener("oware-report", (event) => {
    const { oware: what } = /** @type {CustomEvent} */ (event).detail;
    // Firefox puts the question to the player, so it waits for the game's end.
    if (what === "move" && !answer && !/Firefox/.test(navigator.userAgent)) ask();
    if (what === "end") warn(true);
  });
}
