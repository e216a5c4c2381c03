// The embedded side of the talk with the host page. web/embed.js is the other.

import { chooseLanguage, parseRoute } from "./appearance.js";
import { paint } from "./colours.js";
import { parsed } from "./notices.js";

/**
 * Any site may be the host, and a game holds nothing secret.
 * @param {object} message
 */
const tellHost = (message) => parent.postMessage(message, "*");

/**
 * Goes to `hash` without adding a step to the host's Back button.
 * @param {string} hash
 */
function go(hash) {
  history.replaceState(null, "", hash);
  dispatchEvent(new Event("hashchange"));
}

/**
 * What a route shows, whatever its language and colours.
 * @param {string} hash
 */
function content(hash) {
  const { name, parameters } = parseRoute(hash);
  for (const key of ["lang", "theme", "embed", "accent", "background"]) parameters.delete(key);
  parameters.sort();
  return `${name}?${parameters}`;
}

let asked = location.hash;

/** @param {string} hash */
function show(hash) {
  if (hash === asked) return;
  const wanted = parseRoute(hash).parameters;
  // A change of language or colours alone keeps the game that is being played.
  const keepsGame = content(hash) === content(asked);
  const { name, parameters } = parseRoute(keepsGame ? location.hash : hash);
  asked = hash;
  // With no parameter of a game, these screens would resume the last one.
  if (!keepsGame && ["play", "analysis"].includes(name) && !parameters.has("ending")) parameters.set("ending", "standard");
  parameters.set("embed", "1");
  parameters.set("lang", chooseLanguage(wanted.get("lang")));
  parameters.delete("theme");
  const theme = paint(wanted);
  if (theme === "light" || theme === "dark") parameters.set("theme", theme);
  go(`#/${name}?${parameters}`);
  dispatchEvent(new Event("oware-shown"));
}

/** Takes the host's colours from the first address, with the theme that they call for. */
function paintFirst() {
  const { name, parameters } = parseRoute(location.hash);
  const theme = paint(parameters);
  if (!theme || parameters.has("theme")) return;
  parameters.set("theme", (document.documentElement.dataset.theme = theme));
  history.replaceState(null, "", `#/${name}?${parameters}`);
}

export function talkToHost() {
  paintFirst();
  if (parent === window) return;
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.oware === "show" && typeof data.route === "string") show(data.route);
  });
  addEventListener("oware-report", (event) => tellHost(/** @type {CustomEvent} */ (event).detail));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest('a[href^="#/"]:not([target])');
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(link.getAttribute("href") ?? "");
  });
  tellHost({ oware: "hello" });
  parsed.then(() => {
    const root = document.documentElement;
    const tellHeight = () => tellHost({ oware: "height", height: Math.ceil(root.getBoundingClientRect().height) });
    // Measuring inside the observer makes WebKit report a resize loop.
    new ResizeObserver(() => setTimeout(tellHeight)).observe(root);
  });
}
