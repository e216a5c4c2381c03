// Usage: node scripts/browser/games-speed.js [FOLDER...]
// With 50,000 games in each site, turn about and with the processor slowed 4 times, times opening the
// list, searching it, and saving a move.

import { readFileSync } from "node:fs";
import { slowDown, spread, startBench, turnAbout } from "./bench.js";

const RUNS = 7;
const GAMES = 50_000;
/** One page of the catalogue is imported, and the rest are copies of it. */
const PAGE = 500;
const record = readFileSync("crates/record/tests/cases/clean.ogn", "utf8").replace(/\[(South|North) .*\n/g, "");

const bench = await startBench();

/** @param {{url: string}} site */
async function fillLibrary({ url }) {
  const { page, devtools } = await bench.phone();
  page.setDefaultTimeout(60_000);
  await page.goto(`${url}#/games`);
  await page.getByText("No games yet").waitFor();
  const text = Array.from({ length: PAGE }, (_, number) => `[South "Élodie ${number}"]\n[North "Kwame Ɔpɔku"]\n${record}`).join("\n");
  await page.locator(".backup input[type=file]").setInputFiles({ name: "club.ogn", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByText(`Page 1 of ${PAGE / 10}`).waitFor({ state: "attached" });
  await page.goto(`${url}rules/en.html`);
  await page.evaluate(async ([games, length]) => {
    /** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const table = (await done(indexedDB.open("oware.library"))).transaction("texts", "readwrite").objectStore("texts");
    /** @type {string | Uint8Array} Format 2 kept a page as a string. */
    const first = await done(table.get("catalogue.0"));
    const lines = (typeof first === "string" ? first : new TextDecoder().decode(first)).split("\n");
    const texts = await done(table.getAll(IDBKeyRange.bound("game.", "game/")));
    const originals = texts.map((text) => {
      const { id } = JSON.parse(text).data;
      return { id, text, line: lines.find((line) => line.includes(id)) ?? "" };
    });
    for (let page = 1; page < games / length; page++) {
      const copies = originals.map(({ id, text, line }) => {
        const copy = `${id}x${page}`;
        table.put(text.replace(id, copy).replace('"page":0', `"page":${page}`), `game.${copy}`);
        // Each page was imported before the last, as a file's games are dated.
        const played = (parseInt(line.slice(0, 11), 16) - page * length).toString(16).padStart(11, "0");
        return `${played}${line.slice(11).replace(`${id}\t`, `${copy}\t`)}\n`;
      });
      table.put(typeof first === "string" ? copies.join("") : new TextEncoder().encode(copies.join("")), `catalogue.${page}`);
    }
    table.put(String(games), "catalogue");
    await new Promise((resolve) => (table.transaction.oncomplete = resolve));
  }, [GAMES, PAGE]);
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
     * @param {string} text What a row then holds.
     */
    async function time(act, text) {
      const began = performance.now();
      act();
      while (!document.querySelector(".game-list")?.textContent?.includes(text)) await new Promise(requestAnimationFrame);
      return performance.now() - began;
    }
    const open = await time(() => (location.hash = "#/games"), "Élodie");
    await new Promise((resolve) => setTimeout(resolve, 2000));
    const field = /** @type {HTMLInputElement} */ (document.querySelector(".filters input[type=text]"));
    const search = await time(() => Object.assign(field, { value: "elodie 499" }).dispatchEvent(new Event("input", { bubbles: true })), "Élodie 499");
    return { open, search };
  });
  await page.evaluate(() => (location.hash = "#/play?opponent=human"));
  const saves = [];
  for (let move = 0; move < 2; move++) saves.push(await timeSave(page));
  await slowDown(devtools, 1);
  // The first may add the game.
  return { ...times, save: saves[1] };
}

/**
 * From the timer that starts the save until the database has kept it.
 * @param {import("@playwright/test").Page} page
 */
async function timeSave(page) {
  const side = (await page.locator("[data-fen]").getAttribute("data-fen"))?.endsWith("S") ? "ABCDEF" : "abcdef";
  const pits = page.locator([...side].map((pit) => `[data-pit="${pit}"]:not([data-seeds="0"])`).join());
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
  await pits.first().tap();
  return page.evaluate(() => Reflect.get(window, "saved"));
}

const libraries = [];
for (const site of bench.sites) libraries.push(await fillLibrary(site));
const results = await turnAbout(libraries, RUNS, measure);
for (const [index, { name }] of bench.sites.entries()) {
  console.log(`${name}, opening the list: ${spread(results[index].map(({ open }) => open))}`);
  console.log(`${name}, searching: ${spread(results[index].map(({ search }) => search))}`);
  console.log(`${name}, saving a move: ${spread(results[index].map(({ save }) => save))}`);
}
await bench.close();
