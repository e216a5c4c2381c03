// Usage: node scripts/browser/endurance.js [FOLDER]
// Measures the processor time used at rest, and memory over 200 games against level 1.

import { startBench, watchMemory } from "./bench.js";

const REST_MS = 10_000;
const GAMES = 200;

const bench = await startBench();
const { page, devtools } = await bench.phone();
const system = await bench.browser.newBrowserCDPSession();

/** In milliseconds, for the page and its workers. */
async function processorTime() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.filter(({ type }) => type === "renderer").reduce((total, { cpuTime }) => total + cpuTime, 0);
}

/** @param {string} name */
async function rest(name) {
  await page.waitForTimeout(5000);
  const before = await processorTime();
  await page.waitForTimeout(REST_MS);
  console.log(`${name}: ${Math.round((await processorTime()) - before)} ms of processor time in ${REST_MS / 1000} s`);
}

await rest("A blank page");
await page.addInitScript(() => {
  localStorage["oware.settings"] ??= JSON.stringify({ version: 1, data: { pace: 0, sound: false } });
});
const wasmMemory = await watchMemory(page);
await page.goto(`${bench.url}#/play?level=10`);
await page.locator("[data-pit=F]").tap();
await page.waitForSelector("[data-fen$='-S'] .far .last");
await rest("Waiting for the player");

await page.goto(`${bench.url}#/analysis?moves=Ff`);
await page.waitForSelector(".pit.good");
// A headless tab is never really hidden.
await page.evaluate(() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
});
await rest("Live analysis, hidden");
await page.evaluate(() => Reflect.deleteProperty(document, "hidden"));

await page.goto(`${bench.url}#/play?level=1`);
// Without its pause between moves, the computer plays 200 games in a few minutes.
await page.evaluate(() => {
  const wait = setTimeout;
  Reflect.set(window, "setTimeout", (/** @type {() => void} */ action, ms = 0) => wait(action, ms < 100 ? 0 : ms));
});
for (let game = 1; game <= GAMES; game++) {
  await page.evaluate(async () => {
    /** @param {string} selector */
    const tap = (selector) => {
      const matches = document.querySelectorAll(selector);
      return matches[Math.floor(Math.random() * matches.length)]?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    };
    while (!tap(".result .primary")) {
      tap(".pit.playable");
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  if (game % 40 && game !== 10) continue;
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
  const wasm = await wasmMemory();
  console.log(`After ${game} games: script heap ${(usedSize / 1e6).toFixed(1)} MB, wasm ${(wasm / 1e6).toFixed(1)} MB, ${nodes} nodes, ${jsEventListeners} listeners`);
}
await bench.close();
