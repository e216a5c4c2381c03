// Usage: node scripts/browser/review-time.js [FOLDER [OTHER_FOLDER]]
// Times the review of 120 moves, from opening its link (the engine's start included) to the first
// verdicts on the graph and to the whole report. Two sites are timed turn about.

import { loadavg } from "node:os";
import { serve } from "../site/server.js";
import { spread, startBench } from "./bench.js";

const RUNS = 5;
/** Level 8 against itself. */
const GAME = "FbDbBeFaAaFaDeBdBeAbCaDbAeEaDcAaDeFaBfCeFfBcDbFcDeBaCeDbEbCcBeDaCdEeDcCdEbDeBdCcEeFaBdCfFdEbFaAaFbEaFcDaFcEdFbBfAeAaEbDf";

const bench = await startBench();
const other = process.argv[3] ? await serve({ folder: process.argv[3], gzip: true }) : null;
/** @type {{ url: string, first: number[], whole: number[], work: number[] }[]} */
const sites = [bench, ...(other ? [other] : [])].map(({ url }) => ({ url, first: [], whole: [], work: [] }));
const devtools = await bench.browser.newBrowserCDPSession();
/** The processor time of the open page and its workers, which a busy machine changes far less than the wait. */
async function processorMs() {
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  return 1000 * Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ cpuTime }) => cpuTime));
}
for (let run = 0; run < RUNS; run++) {
  for (const site of sites) {
    const { page } = await bench.phone();
    /** @param {string} selector */
    const timeOf = async (selector) => {
      const shown = await page.waitForFunction((selector) => document.querySelector(selector) && performance.now(), selector, { timeout: 120_000, polling: 50 });
      return Number(await shown.jsonValue());
    };
    await page.goto(`${site.url}#/analysis?moves=${GAME}&review=1`);
    site.first.push(await timeOf(".graph .south[d*=L]"));
    site.whole.push(await timeOf("[data-review=done]"));
    site.work.push(await processorMs());
    await page.close();
  }
}
await bench.close();
other?.close();
sites.forEach(({ first, whole, work }, index) => {
  console.log(`${process.argv[2 + index] ?? "dist"}, ${GAME.length} moves. First verdicts: ${spread(first)}. Whole review: ${spread(whole)}. Processor time: ${spread(work)}.`);
});
console.log(`Load average: ${loadavg()[0].toFixed(1)}.`);
