// Inlined in index.html's head. It runs before the first paint, then loads the app.
/* global SITE */

import { setAppearance, embedded, followAppearance, opensStoredGame } from "./appearance.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { keepEarlyTap } from "./early-tap.js";
import { fetchWasm } from "./fetch-wasm.js";
import { talkToHost } from "./frame.js";
import { offerInstall } from "./install.js";
import { parsed, showNotice } from "./notices.js";
import { keepOffline } from "./offline.js";
import { isSupported, suitBrowser } from "./old-browsers.js";
import { guardStorage } from "./persistence.js";
import { expectProgress, showProgress } from "./progress.js";
import { offerReleaseFiles } from "./release-files.js";

function wasmRuns() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

/** The notice that says why the app cannot run on this page, if it cannot. */
function findObstacle() {
  if (location.protocol === "file:") return "file";
  if (window.origin === "null") return "sandbox";
  return wasmRuns() ? null : "wasm";
}

const obstacle = findObstacle();
const isCached = Boolean(!obstacle && navigator.serviceWorker?.controller);
// Asked for before anything else is done, because it takes far the longest.
const download = isSupported() && !obstacle ? fetchWasm(SITE.wasm) : null;

async function start() {
  if (!isSupported()) return;
  document.documentElement.dataset.supported = "";
  suitBrowser();
  if (!download) return obstacle && showNotice(obstacle);
  const isReturning = isCached && opensStoredGame();
  document.documentElement.toggleAttribute("data-returning", isReturning);
  offerReleaseFiles(isReturning);
  expectProgress();
  try {
    // From the service worker it comes at once, and counting it would only slow it.
    if (!isCached) download.then(showProgress).catch(() => {});
    const [app, wasm] = await Promise.all([import(new URL(SITE.script, location.href).href), download, parsed]);
    await app.default({ module_or_path: wasm });
  } catch (error) {
    console.error(error);
    await showNotice("download");
  }
}

addEventListener("oware-panic", () => showNotice("panic"));
// A trap, such as running out of memory, passes the panic hook by.
addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && showNotice("panic"));
addEventListener("oware-load-failed", () => showNotice("download"));
setAppearance();
followAppearance();
guardAgainstDoubleTaps();
keepEarlyTap();
if (embedded) {
  talkToHost();
} else {
  offerInstall();
  guardStorage();
  // The first report is "ready": until then the network is the app's.
  if (SITE.offline) addEventListener("oware-report", keepOffline, { once: true });
}
start();
