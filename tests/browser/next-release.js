import { appendFileSync, copyFileSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { STAGED } from "../../scripts/site/app.js";
import { release } from "../../scripts/site/release.js";
import { DIST } from "./site.js";

export const NEW_NAME = "Oware II";
// An empty custom section named "v2".
export const WASM_SUFFIX = Buffer.from([0, 3, 2, 0x76, 0x32]);

/** Another release, made by the build's own last step from a changed app, engine and text. */
export async function nextRelease(scratch) {
  const folder = scratch(DIST);
  for (const name of readdirSync(folder).filter((name) => /^app-\w+\./.test(name))) {
    renameSync(join(folder, name), join(folder, name.endsWith(".js") ? STAGED.script : STAGED.wasm));
  }
  rmSync(join(folder, "sw.js"));
  copyFileSync("index.html", join(folder, "index.html"));
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".wasm"))) appendFileSync(join(folder, name), WASM_SUFFIX);
  appendFileSync(join(folder, "engine-worker.js"), "// v2");
  const text = join(folder, "locales/en.ftl");
  writeFileSync(text, readFileSync(text, "utf8").replace(/^app-name = .*/m, `app-name = ${NEW_NAME}`));
  await release(folder);
  return folder;
}
