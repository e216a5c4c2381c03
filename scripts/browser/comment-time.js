// Usage: node scripts/browser/comment-time.js [FOLDER]
// Times a key typed in a comment, in a study with few variation moves and in one with many.

import { startBench } from "./bench.js";

const KEYS = 100;
/** The fastest counts, since anything else on the machine can only slow one down. */
const BURSTS = 30;

/**
 * A record with about `count` moves in its variations. No pit has been played twice, so each is legal.
 * @param {number} count
 */
function record(count) {
  let left = count;
  /** @type {(line: string) => string} */
  const after = (line) => {
    const pits = [...(line.length % 2 ? "abcdef" : "ABCDEF")].filter((pit) => !line.includes(pit));
    const [main, ...others] = line.length < 6 ? pits : [];
    if (!main) return "";
    left -= 1;
    const variations = others.map((pit) => (left-- > 0 ? `(${pit} ${after(line + pit)})` : ""));
    return `${main} ${variations.join(" ")} ${after(line + main)}`;
  };
  return `1. ${after("")}`.replace(/ +/g, " ");
}

const bench = await startBench();
for (const count of [100, 10_000, 100, 10_000]) {
  const { page } = await bench.phone();
  await page.goto(`${bench.url}#/analysis?engine=off&${new URLSearchParams({ record: record(count) })}`);
  await page.locator(".variation").first().waitFor();
  await page.getByRole("button", { name: "Note" }).click();
  const burst = () =>
    page.locator("textarea").evaluate(async (/** @type {HTMLTextAreaElement} */ field, keys) => {
      const start = performance.now();
      for (let key = 0; key < keys; key++) {
        field.value = `Note ${key}`;
        field.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((resolve) => queueMicrotask(() => resolve(null)));
      }
      return (performance.now() - start) / keys;
    }, KEYS);
  let ms = Infinity;
  for (let done = 0; done < BURSTS; done++) ms = Math.min(ms, await burst());
  console.log(`${count} variation moves: ${ms.toFixed(3)} ms a key`);
  await page.close();
}
await bench.close();
