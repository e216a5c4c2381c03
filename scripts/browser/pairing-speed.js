// Times the pairing of 200 players on a slowed phone: `node scripts/browser/pairing-speed.js [SITE]`.

import { slowDown, spread, startBench } from "./bench.js";

const PLAYERS = 200;
const ROUNDS = 9;
const SLOWDOWN = 4;

/**
 * From the press to the frame that holds every board, with the longest task on the way.
 * @param {{ action: string, boards: number }} wanted
 */
async function pairRound({ action, boards }) {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  await frame();
  let longest = 0;
  const observer = new PerformanceObserver((tasks) => tasks.getEntries().forEach(({ duration }) => (longest = Math.max(longest, duration))));
  observer.observe({ type: "longtask" });
  await frame();
  const began = performance.now();
  document.querySelector(`[data-action=${action}]`)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  const open = () => (document.querySelector("[data-result][aria-pressed=true]") ? 0 : document.querySelectorAll("[data-south]").length);
  while (open() === 0) await frame();
  const first = performance.now() - began;
  while (open() < boards) await frame();
  const all = performance.now() - began;
  await frame();
  observer.disconnect();
  return { first, all, longest };
}

const bench = await startBench();
const { page, devtools } = await bench.phone();
const names = Array.from({ length: PLAYERS }, (_, index) => `Player ${index + 1}`);
await page.goto(`${bench.url}#/club?format=swiss&rounds=${ROUNDS}&players=${names.join(",")}`);
await page.locator("[data-action=start]").waitFor();
const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  await slowDown(devtools, SLOWDOWN);
  rounds.push(await page.evaluate(pairRound, { action: round === 0 ? "start" : "next-round", boards: PLAYERS / 2 }));
  await slowDown(devtools, 1);
  await page.evaluate(async () => {
    for (const board of document.querySelectorAll("[data-south]")) {
      const winner = Math.random() < 0.1 ? "draw" : Math.random() < 0.5 ? "south" : "north";
      board.querySelector(`[data-result=${winner}]`)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      await new Promise((done) => setTimeout(done));
    }
  });
}
console.log(`${PLAYERS} players, ${ROUNDS} Swiss rounds, ${SLOWDOWN}× slowdown`);
console.log(`first boards on show: ${spread(rounds.map(({ first }) => first))}`);
console.log(`every board on show: ${spread(rounds.map(({ all }) => all))}`);
console.log(`longest task (0 if under 50 ms): ${spread(rounds.map(({ longest }) => longest))}`);
await bench.close();
