// The app's own files. A release is split here, so that the first move waits for less.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { IS_RELEASE, bundleScript } from "./bundle.js";
import { digest, writeFingerprinted } from "./files.js";
import { shortenImportNames } from "./import-names.js";
import { laterFiles, writeLoaders } from "./loaders.js";

/** What Trunk calls the app's files. */
export const STAGED = { script: "oware-app.js", wasm: "oware-app_bg.wasm" };
/** For a profiler, which can then name the functions. */
const NAMES = process.env.OWARE_NAMES ? "--debuginfo" : "--strip-debug";
const TARGET = process.env.CARGO_TARGET_DIR ?? "target";

/** The splitter needs the wasm as the linker left it, so this starts again from Cargo's output. */
function split() {
  const compiled = join(TARGET, "wasm32-unknown-unknown/app/oware-app.wasm");
  const folder = join(TARGET, "split");
  /** @param {string} name */
  const file = (name) => join(folder, name);
  const stamp = digest(readFileSync(compiled)) + digest(readFileSync("scripts/site/app.js")) + NAMES;
  if (existsSync(file("stamp")) && readFileSync(file("stamp"), "utf8") === stamp) return folder;

  /** @param {string[]} command */
  const run = ([program, ...args]) => execFileSync(program, args, { stdio: ["ignore", "ignore", "inherit"] });
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  run(["wasm-split-cli", compiled, folder, "--out-name", "oware-app"]);
  run(["wasm-bindgen", "--target", "web", "--no-typescript", "--no-demangle", "--keep-lld-exports", "--out-dir", folder, file("oware-app.wasm")]);
  renameSync(file("__wasm_split.js"), file("loaders.js"));
  for (const name of [STAGED.wasm, ...laterFiles(folder)]) {
    // Functions with like names have like code, which gzip finds only when they are close.
    run(["wasm-opt", "--low-memory-unused", "--skip-pass=merge-similar-functions", "-ocimfs", "30", "-Oz", "--reorder-functions-by-name", NAMES, "--strip-producers", file(name), "-o", file(name)]);
  }
  writeFileSync(file("stamp"), stamp);
  return folder;
}

/**
 * Replaces the staged files by the final ones, and returns the names that the page loads.
 * @param {string} out
 */
export async function writeApp(out) {
  const source = IS_RELEASE ? split() : out;
  const play = IS_RELEASE ? writeLoaders(source, out) : [];
  const built = { wasm: readFileSync(join(source, STAGED.wasm)), script: await bundleScript(join(source, STAGED.script), "esm") };
  const final = IS_RELEASE ? shortenImportNames(built.wasm, built.script) : built;
  const wasm = writeFingerprinted(out, "app-*.wasm", final.wasm);
  const script = writeFingerprinted(out, "app-*.js", final.script);
  for (const name of [STAGED.script, STAGED.wasm, "snippets"]) rmSync(join(out, name), { recursive: true, force: true });
  return { wasm, script, play };
}
