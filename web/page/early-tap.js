// The painted board looks ready before the app is. A tap on it is shown at once, and played when the app starts.

const PAINTED = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";

export function keepEarlyTap() {
  /** @type {string | undefined} */
  let letter;
  addEventListener("click", ({ target }) => {
    const pit = target instanceof Element && target.closest("[data-route=play] .first-paint .near .pit");
    if (!pit) return;
    document.querySelector(".first-paint .pressed")?.classList.remove("pressed");
    pit.classList.add("pressed");
    letter = pit.querySelector(".letter")?.getAttribute("data-letter") ?? undefined;
  });
  // Only on the board that was painted: in a stored game, that pit would be another move.
  const play = () => {
    const pit = document.querySelector(`.play [data-fen="${PAINTED}"] .near .playable[data-pit="${letter}"]`);
    if (pit instanceof HTMLElement) pit.click();
  };
  addEventListener("oware-report", () => letter && setTimeout(play), { once: true });
}
