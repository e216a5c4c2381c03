// Usage: node scripts/browser/reopening.js [FOLDER...]
// Opens the play screen 400 times, and reads the size of the wasm memory as it goes.

import { startBench, watchMemory } from "./bench.js";

const bench = await startBench();
for (const { name, url } of bench.sites) {
  const { page, devtools } = await bench.phone();
  const wasmMemory = await watchMemory(page);
  await page.goto(`${url}#/play`);
  await page.waitForSelector("[data-fen]");
  const sizes = [];
  for (let round = 0; round < 8; round++) {
    await page.evaluate(async () => {
      for (let count = 0; count < 50; count++) {
        location.hash = `#/play?opponent=human&moves=${count % 2 ? "F" : "A"}`;
        const board = document.querySelector("[data-fen]");
        while (board?.isConnected) await new Promise((resolve) => setTimeout(resolve));
      }
    });
    // A listener's memory is freed when the browser collects the element that it was on.
    await devtools.send("HeapProfiler.collectGarbage");
    sizes.push(((await wasmMemory()) / 1e6).toFixed(2));
  }
  console.log(`${name}, MB after each 50 openings: ${sizes.join(" ")}`);
}
await bench.close();
