// Usage: node scripts/browser/return-time.js [FOLDER...]
// Times a return visit, from the service worker to a stored game that can be played, with the processor slowed 4 times.

import { setTimeout as sleep } from "node:timers/promises";
import { markPlayable, slowDown, spread, startBench, turnAbout } from "./bench.js";

const VISITS = Number(process.env.OWARE_RUNS ?? 21);
const bench = await startBench();

/** @param {{url: string}} site */
async function leaveGame({ url }) {
  const phone = await bench.phone();
  await phone.page.goto(`${url}#/play?opponent=human&moves=DeAfCcAfAdCaEdBdAaBbAdBfBeEcBfAeBfCeBdAa`);
  await phone.page.waitForFunction(() => navigator.serviceWorker.controller);
  await phone.page.locator(".pit.playable").first().tap();
  await sleep(3000);
  await markPlayable(phone.page);
  await phone.page.goto("about:blank");
  return { ...phone, url };
}

/** @param {Awaited<ReturnType<typeof leaveGame>>} phone */
async function comeBack({ page, devtools, url }) {
  await slowDown(devtools, 4);
  await Promise.all([page.waitForEvent("console", (message) => message.text() === "playable"), page.goto(url)]);
  const time = await page.evaluate(() => performance.getEntriesByName("playable")[0].startTime);
  await slowDown(devtools, 1);
  await sleep(500);
  await page.goto("about:blank");
  return time;
}

const phones = [];
for (const site of bench.sites) phones.push(await leaveGame(site));
const times = await turnAbout(phones, VISITS, comeBack);
await bench.close();
for (const [site, { name }] of bench.sites.entries()) console.log(`${name}, playable: ${spread(times[site])}`);
