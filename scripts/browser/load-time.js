// Usage: node scripts/browser/load-time.js [FOLDER...]
// Times a first visit on a slow phone: 1.6 Mbit/s, 150 ms latency, processor slowed 4 times, gzip on.

import { markPlayable, spread, startBench, turnAbout } from "./bench.js";

const VISITS = 7;

const bench = await startBench();

/** @param {{url: string}} site */
async function visit({ url }) {
  const { page, devtools } = await bench.phone(4);
  const speed = 1_600_000 / 8;
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: speed, uploadThroughput: speed });
  await markPlayable(page);
  await Promise.all([page.waitForEvent("console", (message) => message.text() === "playable"), page.goto(url)]);
  const times = await page.evaluate(() => ["first-paint", "playable"].map((name) => performance.getEntriesByName(name)[0].startTime));
  await page.context().close();
  return times;
}

const visits = await turnAbout(bench.sites, VISITS, visit);
await bench.close();

for (const [site, { name }] of bench.sites.entries()) {
  for (const [index, moment] of ["board painted", "playable"].entries()) {
    console.log(`${name}, ${moment}: ${spread(visits[site].map((times) => times[index]))}`);
  }
}
