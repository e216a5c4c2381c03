// Scripts and styles, each as one piece of text. Release builds are minified.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

// Plain `trunk serve` does not pass through the Makefile.
if (!existsSync("node_modules/esbuild")) execFileSync("scripts/setup", ["packages"], { stdio: "inherit" });
const esbuild = await import("esbuild");

export const IS_RELEASE = process.env.TRUNK_PROFILE === "release";

/** The oldest browsers that the site works in. tests/site/oldest-browsers.test.js holds it to them. */
export const OLDEST = { chrome: 100, firefox: 100, safari: 15.4 };

/** @satisfies {import("esbuild").CommonOptions} */
const COMMON = {
  minify: IS_RELEASE,
  charset: "utf8",
  logLevel: "warning",
  target: Object.entries(OLDEST).map(([name, version]) => name + version),
};

/**
 * @param {string} path
 * @param {"esm" | "iife"} format
 * @param {Record<string, unknown>} constants The values of the names in web/build.d.ts.
 */
export async function bundleScript(path, format, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const { outputFiles } = await esbuild.build({ ...COMMON, entryPoints: [path], bundle: true, write: false, format, define });
  return outputFiles[0].text;
}

/**
 * A script for any browser at all. The build fails if it uses more than ES5.
 * @param {string} path
 */
export async function plainScript(path) {
  return (await esbuild.transform(readFileSync(path, "utf8"), { ...COMMON, minify: true, target: "es5" })).code;
}

/** @param {string[]} sheets */
export async function bundleStyles(sheets) {
  return (await esbuild.transform(sheets.join("\n"), { ...COMMON, loader: "css" })).code;
}
