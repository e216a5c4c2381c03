// Usage: node scripts/weigh.js [FOLDER]
// Prints the gzipped size of each file of the site, and fails if a budget is exceeded.

import { BUDGETS, weigh } from "./site/weight.js";

const { sizes, firstMove, total } = weigh(process.argv[2] ?? "dist");

if (![...sizes.keys()].some((path) => path.endsWith(".wasm"))) throw new Error("There is no site to weigh: run `make dist`.");

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1).padStart(7)} KB`;

for (const [path, size] of sizes) console.log(`${kilobytes(size)}  ${path}`);
for (const { name, size, budget } of [
  { name: "before the first move", size: firstMove, budget: BUDGETS.firstMove },
  { name: "in all, outside packs/ and promo/", size: total, budget: BUDGETS.total },
]) {
  console.log(`${kilobytes(size)}  ${name}: ${size > budget ? "OVER" : "within"} the budget of ${budget / 1000} KB`);
  if (size > budget) process.exitCode = 1;
}
