// Asks the browser to keep the player's data. The list of games says so if it will not.

export function guardStorage() {
  let hasAsked = false;
  const ask = () => {
    hasAsked = true;
    navigator.storage?.persist?.().catch(() => false);
  };
  addEventListener("appinstalled", ask);
  addEventListener("oware-report", (event) => {
    const { oware: what } = /** @type {CustomEvent} */ (event).detail;
    // Firefox puts the question to the player, so it waits for the game's end.
    if (!hasAsked && (what === "end" || (what === "move" && !/Firefox/.test(navigator.userAgent)))) ask();
  });
}
