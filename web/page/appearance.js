// Language, theme and route on <html>, so that the first paint matches what the app will show.
/* global SITE */

const root = document.documentElement;

/** @param {string} hash */
export function parseRoute(hash) {
  const [path, query] = hash.split("?");
  return { name: path.replace(/^[#/]+|\/+$/g, "") || "play", parameters: new URLSearchParams(query) };
}

export const embedded = parseRoute(location.hash).parameters.get("embed") === "1";

/**
 * What the player in charge has stored under `name`, as src/platform/local.rs keeps it.
 * @param {string} name
 */
function stored(name) {
  try {
    const player = sessionStorage.getItem("oware.player") ?? localStorage.getItem("oware.player") ?? "0";
    return embedded ? null : localStorage.getItem(player === "0" ? `oware.${name}` : `oware.player.${player}.${name}`);
  } catch {
    return null;
  }
}

/** @returns {{language?: unknown, theme?: unknown, look?: unknown}} */
function storedSettings() {
  try {
    const { version, data } = JSON.parse(stored("settings") ?? "{}");
    return (version === 1 && data) || {};
  } catch {
    return {};
  }
}

export const opensStoredGame = () => parseRoute(location.hash).name === "play" && stored("current") !== null;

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
  const settings = storedSettings();
  root.lang = chooseLanguage(parameters.get("lang"), settings.language);
  const theme = [parameters.get("theme"), settings.theme].find((value) => value === "light" || value === "dark");
  if (theme) root.dataset.theme = theme;
  if (typeof settings.look === "string") root.dataset.look = settings.look;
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
