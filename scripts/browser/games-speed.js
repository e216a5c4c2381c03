// Usage: node scripts/browser/games-speed.js [FOLDER]
// Times the list of games with 500 and with 50,000, turn about, with the processor slowed 4 times.

import { readFileSync } from "node:fs";
import { slowDown, spread, startBench, turnAbout } from "./bench.js";

const RUNS = 7;
const FILE_GAMES = 10_000;
const record = readFileSync("crates/record/tests/cases/clean.ogn", "utf8").replace(/\[(South|North) .*\n/g, "");

const bench = await startBench();

/** @param {number} count */
async function fillLibrary(count) {
  const { page, devtools } = await bench.phone();
  page.setDefaultTimeout(600_000);
  await page.goto(`${bench.url}#/games`);
  await page.getByText("No games yet").waitFor();
  const began = Date.now();
  for (let first = 0; first < count; first += FILE_GAMES) {
    const numbers = Array.from({ length: Math.min(FILE_GAMES, count - first) }, (_, index) => first + index);
    const text = numbers.map((number) => `[South "Élodie ${number}"]\n[North "Kwame Ɔpɔku"]\n${record}`).join("\n");
    await page.locator(".backup input[type=file]").setInputFiles({ name: "club.ogn", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.getByText(`Page 1 of ${(first + numbers.length) / 10}`).waitFor({ state: "attached" });
  }
  console.log(`${count} games imported in ${((Date.now() - began) / 1000).toFixed(1)} s, at full speed.`);
  return { page, devtools };
}

/** @param {Awaited<ReturnType<typeof fillLibrary>>} library */
async function measure({ page, devtools }) {
  // A fresh page, so that nothing is left in memory.
  await page.goto(`${bench.url}#/settings`);
  await page.reload();
  await page.locator(".settings").waitFor();
  await slowDown(devtools, 4);
  await page.waitForTimeout(1000);
  const times = await page.evaluate(async () => {
    /**
     * @param {() => void} act
     * @param {string} text What the first row then holds.
     */
    async function time(act, text) {
      const began = performance.now();
      act();
      while (!document.querySelector("[data-game]")?.textContent?.includes(text)) await new Promise(requestAnimationFrame);
      return performance.now() - began;
    }
    const open = await time(() => (location.hash = "#/games"), "Élodie");
    await new Promise((resolve) => setTimeout(resolve, 2000));
    const field = /** @type {HTMLInputElement} */ (document.querySelector(".filters input[type=text]"));
    const search = await time(() => Object.assign(field, { value: "elodie 499" }).dispatchEvent(new Event("input", { bubbles: true })), "499");
    return { open, search };
  });
  await slowDown(devtools, 1);
  return times;
}

const counts = [500, 50_000];
const pages = [];
for (const count of counts) pages.push(await fillLibrary(count));
const results = await turnAbout(pages, RUNS, measure);
await bench.close();
for (const [index, count] of counts.entries()) {
  console.log(`${count} games, opening the list: ${spread(results[index].map(({ open }) => open))}`);
  console.log(`${count} games, searching: ${spread(results[index].map(({ search }) => search))}`);
}
