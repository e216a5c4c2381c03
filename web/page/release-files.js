// Keeps a page to the files of its own release, whatever the host lets browsers cache.
//
// The service worker does this too, but embeds, first visits and plain HTTP have none.
/* global SITE */

import { fetchWasm } from "./fetch-wasm.js";
import { parsed, showNotice } from "./notices.js";

/** Whether the host has moved on to another release. If so, the player is asked to reload. */
async function isOutdated() {
  const page = await fetch(location.pathname, { cache: "no-cache" });
  const outdated = page.ok && !(await page.text()).includes(SITE.stamp);
  if (outdated) showNotice("download");
  return outdated;
}

/**
 * A file of this site. The browser's copy is used only if it has the right digest.
 * @param {string} path
 */
async function file(path) {
  // Its name holds its digest.
  if (/app-.*\.wasm$/.test(path)) return fetchWasm(path);
  const integrity = SITE.digests[path];
  if (!integrity) return fetch(path, { cache: "no-cache" });
  try {
    return await fetch(path, { integrity });
  } catch {
    const response = await fetch(path, { cache: "reload" });
    if (await isOutdated()) throw new Error(`${path} belongs to a newer release`);
    return response;
  }
}

/** @type {Promise<boolean> | undefined} */
let styling;

/** Adds the styles that the first move does not need, and says whether they came. After a failure it tries afresh. */
function addStyles() {
  return (styling ??= new Promise((resolve) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: SITE.laterStyles });
    link.onload = () => resolve(true);
    link.onerror = () => {
      link.remove();
      styling = undefined;
      resolve(false);
    };
    document.head.append(link);
  }));
}

let hasStartedWorker = false;

/**
 * A worker's script cannot be given a digest, so its address changes with each release.
 * The fragment tells it the digests of the engine's files.
 * @param {string} script
 */
function workerAddress(script) {
  // A second start may mean that the first found another release's files.
  if (hasStartedWorker) isOutdated().catch(() => {});
  hasStartedWorker = true;
  const digests = Object.entries(SITE.digests).filter(([path]) => path.includes("engine-"));
  return `${script}?${SITE.stamp}#${new URLSearchParams(digests)}`;
}

/**
 * Puts three functions on the window for the app, and starts on the files that it will ask for first.
 * @param {boolean} opensStoredGame
 */
export function offerReleaseFiles(opensStoredGame) {
  const [firstText, restText] = SITE.texts[document.documentElement.lang];
  const paths = opensStoredGame ? [firstText, restText, ...SITE.play] : [firstText];
  const early = new Map(paths.map((path) => [path, file(path)]));
  early.forEach((response) => response.catch(() => {}));
  if (opensStoredGame) parsed.then(addStyles);
  /** @param {string} path */
  const owareFile = (path) => {
    const response = early.get(path) ?? file(path);
    early.delete(path);
    return response;
  };
  Object.assign(window, { owareFile, owareStyles: addStyles, owareWorkerAddress: workerAddress });
}
