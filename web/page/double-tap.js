// The second tap of a double tap never lands on a control that the first one brought under the finger,
// nor on a button that the first one gave a new job.

const CONTROL = "a, button, input, label, summary, dialog";
const DOUBLE_TAP_MS = 400;
/** In pixels: a finger comes down less exactly than a mouse. */
const REACH = { finger: 24, mouse: 5 };

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROL) : null);

/** A pit's text is its count, which may be tapped up quickly. @param {Element} control */
const jobOf = (control) => (control.matches(".button") ? control.textContent : null);

export function guardAgainstDoubleTaps() {
  /** @type {{ x: number, y: number, time: number, control: Element, job: string | null } | null} */
  let first = null;
  let isIgnored = false;

  /** @param {PointerEvent} event */
  const isStray = ({ x, y, pointerType, timeStamp }) =>
    first !== null &&
    timeStamp - first.time < DOUBLE_TAP_MS &&
    Math.hypot(x - first.x, y - first.y) <= (pointerType === "mouse" ? REACH.mouse : REACH.finger) &&
    (controlOf(document.elementFromPoint(first.x, first.y)) !== first.control || jobOf(first.control) !== first.job);

  addEventListener("pointerdown", (event) => (isIgnored = isStray(event)), true);
  addEventListener("keydown", () => (isIgnored = false), true);
  addEventListener(
    "pointerup",
    ({ x, y, target, timeStamp }) => {
      const control = controlOf(target);
      if (!isIgnored) first = control && { x, y, control, job: jobOf(control), time: timeStamp };
    },
    true,
  );
  for (const name of ["pointerdown", "mousedown", "touchend", "click"]) {
    const ignore = (/** @type {Event} */ event) => {
      // A screen reader's or a script's click has no presses to count.
      if (!isIgnored || (event instanceof MouseEvent && name === "click" && event.detail === 0)) return;
      event.stopImmediatePropagation();
      if (event.cancelable) event.preventDefault();
    };
    addEventListener(name, ignore, { capture: true, passive: false });
  }
}
