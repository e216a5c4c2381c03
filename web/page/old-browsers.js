// What the oldest browsers need: Safari 15.4, Chrome 100 and Firefox 100. Older ones get too-old.js.

/** The first feature came with Safari 15.4 and Chrome 100, and the second with Firefox 100. */
export const isSupported = () => "throwIfAborted" in AbortSignal.prototype && "WritableStream" in window;

/** Safari 15 runs wasm only under 'unsafe-eval', so the page's policy allows that. This second policy takes it back. */
function forbidEval() {
  const policy = { httpEquiv: "Content-Security-Policy", content: "script-src 'self' 'wasm-unsafe-eval' 'unsafe-inline'" };
  document.head.append(Object.assign(document.createElement("meta"), policy));
}

/** Keeps each board's --cq at a hundredth of its width, as `1cqw` would. */
function measureBoards() {
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const { style } = /** @type {HTMLElement} */ (target);
      const unit = `${contentRect.width / 100}px`;
      if (style.getPropertyValue("--cq") === unit) continue;
      style.setProperty("--cq", unit);
      // That changes the board's height, which an observer may not do to what it observes.
      sizes.unobserve(target);
      requestAnimationFrame(() => sizes.observe(target));
    }
  });
  const boards = document.getElementsByClassName("board");
  const findBoards = () => [...boards].forEach((board) => board.hasAttribute("style") || sizes.observe(board));
  new MutationObserver(findBoards).observe(document, { childList: true, subtree: true });
}

/** Every browser that has container units also knows 'wasm-unsafe-eval', which no script can ask about. */
export function suitBrowser() {
  if (!CSS.supports("width", "1cqw")) measureBoards();
  else if (document.querySelector("meta[http-equiv]")) forbidEval();
}
