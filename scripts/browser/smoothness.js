// Usage: node scripts/browser/smoothness.js [FOLDER...]
// Sows 20 seeds against level 10, which thinks meanwhile, with the processor slowed 4 times.

import { setTimeout as sleep } from "node:timers/promises";
import { slowDown, spread, startBench, turnAbout } from "./bench.js";

const RUNS = Number(process.env.OWARE_RUNS ?? 21);
/** A game in progress, with 20 seeds in F. */
const MOVES = "DeAfCcAfAdCaEdBdAaBbAdBfBeEcBfAeBfCeBdAaBeDfAcBfAdBbAaBfAdBbEcAaBfAdBfCaEdAfAeCc";
/** How long a finger stays down in a quick tap. */
const TOUCH_MS = 80;
const SOWING_MS = 2700;

const bench = await startBench();

/** @param {{url: string}} site */
async function openGame({ url }) {
  const { page, devtools } = await bench.phone();
  await page.goto(`${url}#/play?level=10&moves=${MOVES}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // The page times itself, because tracing lengthens its tasks. Only the frames need a trace.
  const timings = await page.evaluateHandle(() => {
    /** @type {PerformanceEntry[]} */
    const entries = [];
    for (const options of [{ type: "longtask" }, { type: "event", durationThreshold: 16 }]) {
      new PerformanceObserver((list) => entries.push(...list.getEntries())).observe(options);
    }
    return entries;
  });
  return { page, devtools, timings };
}

/** @typedef {Awaited<ReturnType<typeof openGame>>} Game */

/**
 * Taps the kroo, reads the result once it is sown, and takes the move back.
 * @template T
 * @param {Game} game
 * @param {() => Promise<T>} read
 */
async function sow({ page, devtools, timings }, read) {
  const box = await page.locator("[data-pit=F][data-seeds='20']").boundingBox();
  if (!box) throw new Error("The board is not on show.");
  await slowDown(devtools, 4);
  await sleep(1000);
  await timings.evaluate((entries) => (entries.length = 0));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] });
  await sleep(TOUCH_MS);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  // Polling the page would be work of its own.
  await sleep(SOWING_MS);
  const result = await read();
  await slowDown(devtools, 1);
  await page.getByRole("button", { name: "Undo" }).tap();
  await sleep(1000);
  return result;
}

/** @param {Game} game */
const timeMove = (game) =>
  sow(game, () =>
    game.timings.evaluate((entries) => ({
      // An event that is answered within 16 ms is not reported.
      press: entries.find(({ name }) => name === "pointerdown")?.duration ?? 16,
      move: entries.find(({ name }) => name === "pointerup")?.duration ?? 16,
      longest: Math.max(0, ...entries.filter(({ entryType }) => entryType === "longtask").map(({ duration }) => duration)),
    })),
  );

/** @param {Game} game */
async function countDroppedFrames(game) {
  await bench.browser.startTracing(game.page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  /** @type {{name: string}[]} */
  const events = JSON.parse(String(await sow(game, () => bench.browser.stopTracing()))).traceEvents;
  const [drawn, dropped] = ["DrawFrame", "DroppedFrame"].map((wanted) => events.filter(({ name }) => name === wanted).length);
  return (100 * dropped) / (drawn + dropped);
}

const games = [];
for (const site of bench.sites) games.push(await openGame(site));
const moves = await turnAbout(games, RUNS, timeMove);
const frames = await turnAbout(games, Math.ceil(RUNS / 3), countDroppedFrames);
await bench.close();

for (const [site, { name }] of bench.sites.entries()) {
  const [runs, shares] = [moves[site], frames[site].sort((a, b) => a - b).map((share) => share.toFixed(1))];
  const slow = runs.map(({ longest }) => longest).filter(Boolean);
  console.log(name);
  console.log(`  From the touch to the frame that rings its pit: ${spread(runs.map(({ press }) => press))}.`);
  console.log(`  From the finger's lift to the frame that shows the move: ${spread(runs.map(({ move }) => move))}; the first took ${runs[0].move}.`);
  console.log(`  Moves with a main-thread task over 50 ms: ${slow.length} of ${RUNS} [${slow.join(", ")}].`);
  console.log(`  Dropped frames: median ${shares[shares.length >> 1]}%, from ${shares[0]} to ${shares.at(-1)}.`);
}
