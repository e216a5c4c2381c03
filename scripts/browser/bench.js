// What the browser benchmarks share: one site or several, in a phone-sized Chromium.

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../site/programs.js";
import { serve } from "../site/server.js";

/**
 * A slowed tab keeps a processor busy even at rest, so slow only the one being timed.
 * @param {import("@playwright/test").CDPSession} devtools
 * @param {number} rate
 */
export const slowDown = (devtools, rate) => devtools.send("Emulation.setCPUThrottlingRate", { rate });

/**
 * Serves each folder named on the command line, or dist/. `url` is the first.
 * @param {string[]} [relays] What the sites list in online.json.
 */
export async function startBench(relays = []) {
  const folders = process.argv.length > 2 ? process.argv.slice(2) : ["dist"];
  const servers = await Promise.all(folders.map((folder) => serve({ folder, gzip: true, relays })));
  const browser = await chromium.launch(chromiumOptions());
  return {
    browser,
    url: servers[0].url,
    sites: servers.map(({ url }, index) => ({ name: folders[index], url })),
    /** A tab with nothing stored or cached, its processor slowed this many times. */
    async phone(slowdown = 1) {
      const page = await browser.newPage({ viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true, locale: "en" });
      const devtools = await page.context().newCDPSession(page);
      await slowDown(devtools, slowdown);
      return { page, devtools };
    },
    async close() {
      await browser.close();
      servers.forEach((server) => server.close());
    },
  };
}

/**
 * Measures each subject in turn, over and over, so that a change in the machine's load affects all alike.
 * @template S, T
 * @param {S[]} subjects
 * @param {number} runs
 * @param {(subject: S) => Promise<T>} measure
 */
export async function turnAbout(subjects, runs, measure) {
  /** @type {T[][]} */
  const results = subjects.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, subject] of subjects.entries()) results[index].push(await measure(subject));
  }
  return results;
}

/** @param {number[]} times In milliseconds. */
export function spread(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1]} ms, from ${sorted[0]} to ${sorted.at(-1)} in ${sorted.length} runs`;
}

/**
 * Call before the page loads. It returns a way to read the size of the app's wasm memory, in bytes.
 * @param {import("@playwright/test").Page} page
 */
export async function watchMemory(page) {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...source) => {
      const made = await instantiate(...source);
      Reflect.set(window, "appMemory", made.instance.exports.memory ?? Reflect.get(window, "appMemory"));
      return made;
    };
  });
  return () => page.evaluate(() => Number(Reflect.get(window, "appMemory").buffer.byteLength));
}

/**
 * Marks and logs "playable" when the live board first shows.
 * @param {import("@playwright/test").Page} page
 */
export async function markPlayable(page) {
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[data-fen]")) return;
      observer.disconnect();
      // Once the frame that shows it has been drawn.
      requestAnimationFrame(() => setTimeout(() => console.log(performance.mark("playable").name)));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
  });
}
