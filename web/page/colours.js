// The colours that a host gives an embed.

/**
 * Whether white text reads better on `colour` than black does.
 * @param {string} colour
 */
function isDark(colour) {
  const canvas = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  const [red, green, blue] = Array.from(canvas.getImageData(0, 0, 1, 1).data, (level) => (level / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.18;
}

/**
 * Applies `accent` and `background`, and returns the theme: the one asked for, or else one that reads on the background.
 * @param {URLSearchParams} parameters
 */
export function paint(parameters) {
  const root = document.documentElement;
  const isBare = ["none", "transparent"].includes(parameters.get("background") ?? "");
  const [accent, background] = ["accent", "background"].map((name) => parameters.get(name) ?? "").map((colour) => (CSS.supports("color", colour) ? colour : ""));
  const page = isBare ? "" : background;
  root.style.setProperty("--accent", accent);
  root.style.setProperty("--on-accent", accent && (isDark(accent) ? "#fff" : "#000"));
  root.style.setProperty("--accent-soft", accent && "var(--sunken)");
  root.style.setProperty("--page", page);
  root.toggleAttribute("data-bare", isBare);
  return parameters.get("theme") ?? (page && (isDark(page) ? "dark" : "light"));
}
