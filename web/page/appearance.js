// Language, theme and route on <html>, so that the first paint matches what the app will show.
/* global SITE */

const root = document.documentElement;

/** @param {string} hash */
export function parseRoute(hash) {
  const [path, query] = hash.split("?");
  return { name: path.replace(/^[#/]+|\/+$/g, "") || "play", parameters: new URLSearchParams(query) };
}

export const embedded = parseRoute(location.hash).parameters.get("embed") === "1";

/** @returns {{language?: unknown, theme?: unknown, look?: unknown}} */
function storedSettings() {
  try {
    // As in src/platform/local.rs.
    const player = sessionStorage.getItem("oware.player") ?? localStorage.getItem("oware.player") ?? "0";
    const key = player === "0" ? "oware.settings" : `oware.player.${player}.settings`;
    const stored = embedded ? null : JSON.parse(localStorage.getItem(key) ?? "null");
    return (stored?.version === 1 && stored.data) || {};
  } catch {
    return {};
  }
}

/**
 * The first language we have, among `wishes` and then the browser's.
 * @param {unknown[]} wishes
 */
export function chooseLanguage(...wishes) {
  const tags = [...wishes, ...navigator.languages].map((tag) => String(tag).toLowerCase());
  const found = tags.flatMap((tag) => [tag, tag.split("-")[0]]).map((tag) => SITE.languages.find((code) => code.toLowerCase() === tag));
  return found.find(Boolean) ?? "en";
}

export function setAppearance() {
  const { name, parameters } = parseRoute(location.hash);
  const stored = storedSettings();
  root.lang = chooseLanguage(parameters.get("lang"), stored.language);
  const theme = [parameters.get("theme"), stored.theme].find((value) => value === "light" || value === "dark");
  if (theme) root.dataset.theme = theme;
  if (typeof stored.look === "string") root.dataset.look = stored.look;
  if (embedded) root.dataset.embed = "";
  root.dataset.route = name;
}

/** Keeps the browser's own bars and the install dialog in the page's theme and language. */
export function followAppearance() {
  const [light, dark] = document.querySelectorAll("meta[name=theme-color]");
  const manifest = document.querySelector("link[rel=manifest]");
  if (embedded) manifest?.remove();
  const follow = () => {
    for (const [scheme, meta] of Object.entries({ light, dark })) {
      const forced = root.dataset.theme === scheme ? "all" : "not all";
      meta.setAttribute("media", root.dataset.theme ? forced : `(prefers-color-scheme: ${scheme})`);
    }
    // A browser's translator may have put a language there that we do not have.
    const language = chooseLanguage(root.lang);
    const href = language === "en" ? "manifest.webmanifest" : `manifest-${language}.webmanifest`;
    if (manifest?.getAttribute("href") !== href) manifest?.setAttribute("href", href);
  };
  follow();
  new MutationObserver(follow).observe(root, { attributeFilter: ["data-theme", "lang"] });
}
