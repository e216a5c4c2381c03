// Usage: node scripts/browser/icons.js
// Draws the PNG icons from public/icons/icon.svg. ImageMagick's `convert` then cuts them down to a small palette.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { iconPath } from "../site/manifest.js";
import { chromiumOptions } from "../site/programs.js";

const rounded = readFileSync("public/icons/icon.svg", "utf8");
// The system cuts its own shape out of these, and may keep only the middle four fifths of a maskable one.
const square = rounded.replace(' rx="14"', "").replace("M4 55q18 4 30 1t26-1", "M0 54q22 5 34 2t30-1");
const maskable = square.replace("<g>", '<g transform="translate(32 32)scale(.82)translate(-32 -32)">');

const browser = await chromium.launch(chromiumOptions());
for (const { name, size, svg } of [
  { name: "icon", size: 192, svg: rounded },
  { name: "icon", size: 512, svg: rounded },
  { name: "maskable", size: 512, svg: maskable },
  { name: "apple", size: 180, svg: square },
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body{margin:0}svg{display:block}</style>${svg}`);
  const input = await page.screenshot({ omitBackground: true });
  execFileSync("convert", ["-", "-strip", "+dither", "-colors", "40", "-quality", "90", `public/${iconPath(name, size)}`], { input });
}
await browser.close();
