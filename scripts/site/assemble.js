// Trunk's post-build hook: turns the staged wasm and index.html into the whole site.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundleScript } from "./bundle.js";
import { writeLocales } from "./locales.js";
import { writeManifests } from "./manifest.js";
import { release } from "./release.js";

const out = process.env.TRUNK_STAGING_DIR;
if (!out) throw new Error("Trunk runs this script: use `make dist` or `trunk build`.");

for (const script of ["scripts/build-worker", "scripts/build-rules-pages"]) {
  if (existsSync(script)) execFileSync(script, [out], { stdio: "inherit" });
}
cpSync("public", out, { recursive: true });
writeLocales(out);
writeManifests(out);
writeFileSync(join(out, "embed.js"), await bundleScript("web/embed.js", "iife"));
mkdirSync(join(out, "packs"), { recursive: true });
writeFileSync(join(out, "packs/online.js"), await bundleScript("web/online/main.js", "iife"));
await release(out);
