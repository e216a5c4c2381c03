// The build's last step: writes the app's files and the page, and lists everything for the service worker.

import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeApp } from "./app.js";
import { bundleScript, bundleStyles, plainScript } from "./bundle.js";
import { digest, filesUnder, writeFingerprinted } from "./files.js";
import { languagePacks, languages, textPaths } from "./locales.js";
import { buildPage } from "./page.js";

/** The styles numbered 50 to 89 are for code behind `later!`, and are fetched with it. The rest are in the page. */
const LATER_STYLES = /^[5-8]/;

/** @param {string} out */
async function writeServiceWorker(out) {
  // A host edits online.json in place, so it belongs to no release.
  const cached = filesUnder(out).filter((path) => !path.startsWith("promo/") && path !== "online.json");
  const digests = cached.map((path) => [path, digest(readFileSync(join(out, path)))]);
  const version = digest(JSON.stringify(digests) + readFileSync("web/service-worker.js", "utf8")).slice(0, 12);
  /** @type {typeof RELEASE.files} */
  const files = {};
  for (const [path, hash] of digests) {
    const isPage = path.endsWith(".html");
    if (isPage) appendFileSync(join(out, path), `<!-- ${version} -->\n`);
    // Some hosts redirect index.html to its folder.
    files[path === "index.html" ? "" : path] = isPage ? null : hash;
  }
  writeFileSync(join(out, "sw.js"), await bundleScript("web/service-worker.js", "iife", { RELEASE: { version, files, languagePacks: languagePacks() } }));
}

/** @param {string} out */
export async function release(out) {
  const { wasm, script, play } = await writeApp(out);
  const sheets = filesUnder("styles").filter((name) => name.endsWith(".css"));
  /** @param {boolean} isLater */
  const joined = (isLater) => bundleStyles(sheets.filter((name) => LATER_STYLES.test(name) === isLater).map((name) => readFileSync(join("styles", name), "utf8")));
  const laterStyles = writeFingerprinted(out, "styles-*.css", await joined(true));
  const template = readFileSync(join(out, "index.html"), "utf8");
  // `trunk serve` adds a reloading script, and rewrites it on each request: no policy could name its hash.
  const live = template.includes("__TRUNK_ADDRESS__");
  const fetched = filesUnder(out).filter((path) => /^(locales\/|packs\/|engine-)|\.txt$/.test(path));
  const digests = Object.fromEntries(fetched.map((path) => [path, `sha256-${digest(readFileSync(join(out, path)), "base64")}`]));
  const stamp = digest(JSON.stringify([script, wasm, laterStyles, digests])).slice(0, 12);
  const texts = Object.fromEntries(languages().map((language) => [language, textPaths(language)]));
  const boot = await bundleScript("web/page/main.js", "iife", { SITE: { languages: languages(), texts, script, wasm, play, laterStyles, digests, stamp, offline: !live } });
  const styles = await joined(false);
  const tooOld = await plainScript("web/page/too-old.js");
  const wasmBytes = statSync(join(out, wasm)).size;
  writeFileSync(join(out, "index.html"), buildPage({ template, boot, tooOld, styles, wasmBytes, strict: !live }));
  if (!live) await writeServiceWorker(out);
}
