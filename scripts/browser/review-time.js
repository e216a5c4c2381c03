// Usage: node scripts/browser/review-time.js [FOLDER...]
// Times the review of 120 moves, from opening its link (the engine's start included) to the board,
// to the first verdicts on the graph and to the whole report.

import { spread, startBench, turnAbout } from "./bench.js";

const RUNS = 5;
/** Level 8 against itself. */
const GAME = "FbDbBeFaAaFaDeBdBeAbCaDbAeEaDcAaDeFaBfCeFfBcDbFcDeBaCeDbEbCcBeDaCdEeDcCdEbDeBdCcEeFaBdCfFdEbFaAaFbEaFcDaFcEdFbBfAeAaEbDf";

const bench = await startBench();

/** @param {{url: string}} site */
async function review({ url }) {
  const { page } = await bench.phone();
  /** @param {string} selector */
  const timeOf = async (selector) => {
    const shown = await page.waitForFunction((selector) => document.querySelector(selector) && performance.now(), selector, { timeout: 120_000, polling: 25 });
    return Number(await shown.jsonValue());
  };
  await page.goto(`${url}#/analysis?moves=${GAME}&review=1`);
  const times = { board: await timeOf("[data-fen]"), first: await timeOf(".graph .south[d*=L]"), whole: await timeOf("[data-review=done]") };
  await page.context().close();
  return times;
}

const reviews = await turnAbout(bench.sites, RUNS, review);
await bench.close();

for (const [site, { name }] of bench.sites.entries()) {
  console.log(name);
  console.log(`  From opening the link to the first verdicts: ${spread(reviews[site].map(({ first }) => first))}.`);
  console.log(`  From the board's showing to the first verdicts: ${spread(reviews[site].map(({ board, first }) => first - board))}.`);
  console.log(`  From opening the link to the whole review: ${spread(reviews[site].map(({ whole }) => whole))}.`);
}
