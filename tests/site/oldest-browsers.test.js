// The built site uses nothing that Safari 15.4, Chrome 100 or Firefox 100 lacks.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { filesUnder } from "../../scripts/site/files.js";
import { DATA, isSupported, scriptFaults, styleFaults } from "./compatibility.js";

const DIST = process.env.OWARE_DIST ?? "dist";
const read = (path) => readFileSync(join(DIST, path), "utf8");
const filesLike = (pattern) => filesUnder(DIST).filter((path) => pattern.test(path));

/** A browser that skips one of these loses nothing that play depends on. */
const HARMLESS = {
  "@property": "it only saves work",
  "@media (forced-colors)": "a browser that lacks it forces no colours",
  "forced-color-adjust": "likewise",
  "text-size-adjust": "only phones enlarge text, and they have it",
  "cursor: pointer": "only iOS lacks it, and it has no pointer",
  "cursor: default": "likewise",
  "align-content: start": "it is lacking only outside grids",
  "user-select: all": "the text can still be selected",
  "break-after: avoid": "a printed heading may end a page",
  "break-before: avoid": "a printed comment may start a page",
  "overflow-anchor": "a browser that lacks it does not anchor",
  "overscroll-behavior": "the page may scroll behind a dialog",
  "scrollbar-width": "the scrollbar keeps its usual width",
  resize: "the field keeps its size",
};

/** wasm-opt's flags for each of MDN's features. */
const WASM_FLAGS = {
  "bulk-memory-operations": ["bulk-memory", "bulk-memory-opt"],
  "multi-value": ["multivalue"],
  "non-trapping-float-to-int-conversions": ["nontrapping-float-to-int"],
  "reference-types": ["reference-types", "call-indirect-overlong"],
  "sign-extension-operations": ["sign-ext"],
  "fixed-width-SIMD": ["simd"],
};

test("the styles", () => {
  const sheets = [read("index.html").match(/<style>([^]*?)<\/style>/)[1], ...filesLike(/\.css$/).map(read)];
  const faults = sheets.flatMap(styleFaults).filter(({ feature }) => !(feature in HARMLESS));
  assert.deepEqual(faults.map(({ feature, place }) => `${feature} in ${place}`), []);
});

test("the scripts", () => {
  for (const path of filesLike(/\.js$|^index\.html$/)) assert.deepEqual(scriptFaults(read(path)), [], path);
});

test("the wasm files, apart from the engine's SIMD build, which has a twin", () => {
  const usable = Object.entries(WASM_FLAGS).filter(([name]) => isSupported(DATA.webassembly[name]));
  // Mutable globals are part of WebAssembly 1.0, so MDN does not list them.
  const flags = ["mutable-globals", ...usable.flatMap(([, names]) => names)].map((name) => `--enable-${name}`);
  const isRefused = (input) => spawnSync("wasm-opt", ["--quiet", "--mvp-features", ...flags, "-"], { input }).status !== 0;
  // Some files carry further modules.
  const modules = (path) => {
    const whole = readFileSync(join(DIST, path));
    return [whole, ...WebAssembly.Module.customSections(new WebAssembly.Module(whole), "part").map((part) => Buffer.from(part))];
  };
  assert.ok(filesLike(/app-play-.*\.wasm$/).flatMap(modules).length > 2);
  const refused = filesLike(/\.wasm$/).filter((path) => modules(path).some(isRefused));
  assert.deepEqual(refused, ["engine-simd.wasm"]);
});

test("the page's policy", () => {
  const known = DATA.http.headers["Content-Security-Policy"];
  const policy = read("index.html").match(/"Content-Security-Policy" content="(.*?)"/)[1];
  for (const [directive, ...sources] of policy.split("; ").map((part) => part.split(" "))) {
    assert.ok(isSupported(known[directive]), directive);
    // 'wasm-unsafe-eval' came with Safari 16.
    if (directive === "script-src") assert.ok(sources.includes("'unsafe-eval'"));
  }
});

test("the check tells a real fallback from a false one", () => {
  const features = (css) => styleFaults(css).map(({ feature }) => feature);
  assert.deepEqual(features("a:has(b){width:2cqw;translate:0;color:color-mix(in srgb,red,tan);overflow:clip}"), [":has", "cqw", "translate", "color-mix()", "overflow: clip"]);
  assert.deepEqual(features("a{height:9vh;height:9dvh}@supports (width:1cqw){a{width:2cqw}}"), []);
  assert.deepEqual(features("a{--b:9vh;--b:9dvh}"), ["dvh"]);
  assert.deepEqual(scriptFaults("a.toSorted();AbortSignal.timeout(1);a.flatMap(b)"), ["a.toSorted(", "AbortSignal.timeout("]);
});
