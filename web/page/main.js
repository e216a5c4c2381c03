// Inlined in index.html's head. It runs before the first paint, then loads the app.
/* global SITE */

import { setAppearance, embedded, followAppearance } from "./appearance.js";
import { guardAgainstDoubleTaps } from "./double-tap.js";
import { fetchWasm } from "./fetch-wasm.js";
import { talkToHost } from "./frame.js";
import { offerInstall, persistStorage } from "./install.js";
import { parsed, showNotice } from "./notices.js";
import { keepOffline } from "./offline.js";
import { offerReleaseFiles } from "./release-files.js";

function wasmRuns() {
  try {
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

async function start() {
  if (location.protocol === "file:") return showNotice("file");
  if (window.origin === "null") return showNotice("sandbox");
  if (!wasmRuns()) return showNotice("wasm");
  offerReleaseFiles(`locales/${document.documentElement.lang}.ftl`);
  try {
    const [app, wasm] = await Promise.all([import(new URL(SITE.script, location.href).href), fetchWasm(SITE.wasm), parsed]);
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
if (embedded) {
  talkToHost();
} else {
  offerInstall();
  persistStorage();
  // The first report is "ready": until then the network is the app's.
  if (SITE.offline) addEventListener("oware-report", keepOffline, { once: true });
}
start();
