// Usage: node scripts/browser/games-speed.js [FOLDER...]
// With 50,000 games in each site, turn about and with the processor slowed 4 times, times opening the
// list, searching it, and saving a move. Then it exports the first site's games and imports them again.

import { readFileSync, statSync } from "node:fs";
import { slowDown, spread, startBench, turnAbout } from "./bench.js";

const RUNS = 7;
const GAMES = 50_000;
const FILE_GAMES = 10_000;
const record = readFileSync("crates/record/tests/cases/clean.ogn", "utf8").replace(/\[(South|North) .*\n/g, "");

const bench = await startBench();

/** @param {{name: string, url: string}} site */
async function fillLibrary({ name, url }) {
  const { page, devtools } = await bench.phone();
  page.setDefaultTimeout(600_000);
  await page.goto(`${url}#/games`);
  await page.getByText("No games yet").waitFor();
  const began = Date.now();
  for (let first = 0; first < GAMES; first += FILE_GAMES) {
    const numbers = Array.from({ length: FILE_GAMES }, (_, index) => first + index);
    const text = numbers.map((number) => `[South "Élodie ${number}"]\n[North "Kwame Ɔpɔku"]\n${record}`).join("\n");
    await page.locator(".backup input[type=file]").setInputFiles({ name: "club.ogn", mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.getByText(`Page 1 of ${(first + numbers.length) / 10}`).waitFor({ state: "attached" });
  }
  console.log(`${name}: ${GAMES} games imported in ${((Date.now() - began) / 1000).toFixed(1)} s, at full speed.`);
  return { page, devtools, url };
}

/** @param {Awaited<ReturnType<typeof fillLibrary>>} library */
async function measure({ page, devtools, url }) {
  // A fresh page, so that nothing is left in memory.
  await page.goto(`${url}#/settings`);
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
  await page.evaluate(() => (location.hash = "#/play?opponent=human&moves=FfCbAa"));
  const saves = [];
  for (const pit of ["B", "c", "D"]) saves.push(await timeSave(page, pit));
  await slowDown(devtools, 1);
  // The first adds the game. The last is like any later move.
  return { ...times, save: saves[2] };
}

/**
 * From the timer that starts the save until the database has kept it.
 * @param {import("@playwright/test").Page} page
 * @param {string} pit
 */
async function timeSave(page, pit) {
  await page.locator(`[data-fen] [data-pit=${pit}]`).waitFor();
  await page.waitForTimeout(2500);
  await page.evaluate(() => {
    const { setTimeout } = window;
    const { transaction } = IDBDatabase.prototype;
    let began = 0;
    const saved = new Promise((resolve) => {
      /** @type {(run: () => void, ms: number) => number} */
      const timed = (run, ms) => setTimeout(() => ((began = ms === 120 ? performance.now() : began), run()), ms);
      Object.assign(window, { setTimeout: timed });
      IDBDatabase.prototype.transaction = function (names, mode) {
        const made = transaction.call(this, names, mode);
        if (mode === "readwrite") made.addEventListener("complete", () => resolve(performance.now() - began));
        return made;
      };
    }).finally(() => [Object.assign(window, { setTimeout }), Object.assign(IDBDatabase.prototype, { transaction })]);
    Object.assign(window, { saved });
  });
  await page.locator(`[data-pit=${pit}]`).tap();
  return page.evaluate(() => Reflect.get(window, "saved"));
}

/** @param {Awaited<ReturnType<typeof fillLibrary>>} library */
async function exportAndImport({ page, url }) {
  await page.goto(`${url}#/games?search=elodie`);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: /^Export these/ }).click()]);
  const path = await download.path();
  await page.locator(".backup input[type=file]").setInputFiles(path);
  const told = await page.locator(".toast p, .import-report .refused").first().textContent();
  console.log(`An export of ${(statSync(path).size / 2 ** 20).toFixed(1)} MB, imported again: ${told}`);
}

const libraries = [];
for (const site of bench.sites) libraries.push(await fillLibrary(site));
const results = await turnAbout(libraries, RUNS, measure);
for (const [index, { name }] of bench.sites.entries()) {
  console.log(`${name}, opening the list: ${spread(results[index].map(({ open }) => open))}`);
  console.log(`${name}, searching: ${spread(results[index].map(({ search }) => search))}`);
  console.log(`${name}, saving a move: ${spread(results[index].map(({ save }) => save))}`);
}
await exportAndImport(libraries[0]);
await bench.close();
