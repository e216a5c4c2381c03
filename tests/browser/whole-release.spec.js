// GitHub Pages lets browsers keep every file for ten minutes, and an embed has no service worker.

import { NEW_NAME, WASM_SUFFIX, nextRelease } from "./next-release.js";
import { DIST, expect, test } from "./site.js";
import { START, board, exchangeMoves } from "./table.js";

const AS_ON_PAGES = { "cache-control": "max-age=600" };

test.beforeEach(({ problems }) => problems.allow(/integrity|digest/));

async function embed({ page, server, host }) {
  const options = { folder: DIST, headers: AS_ON_PAGES };
  const { url } = await server(options);
  await host.open(`<iframe src="${url}#/play?embed=1&level=6" width="600" height="600"></iframe>`);
  const frame = page.frames()[1];
  await expect(board(frame)).toHaveAttribute("data-fen", START);
  return { frame, options };
}

/** The last bytes of the browser's copy of a file. */
const keptEnd = (frame, path) =>
  frame.evaluate(async (path) => [...new Uint8Array(await (await fetch(path)).arrayBuffer()).slice(-5)], path);

test("a new page takes neither text nor engine from the release before", async ({ page, server, host, scratch }) => {
  const { frame, options } = await embed({ page, server, host });
  await exchangeMoves(frame, "C");
  options.folder = await nextRelease(scratch);
  expect(await keptEnd(frame, "engine-simd.wasm")).not.toEqual([...WASM_SUFFIX]);

  const started = page.waitForEvent("worker");
  await frame.evaluate(() => location.reload());
  await expect.poll(() => frame.title().catch(() => "")).toContain(NEW_NAME);
  await exchangeMoves(frame, "A");
  expect(await keptEnd(frame, "engine-simd.wasm")).toEqual([...WASM_SUFFIX]);
  expect(Buffer.from(await keptEnd(frame, (await started).url())).toString()).toBe("// v2");
});

test("an open page asks for a reload instead of taking the next release's text", async ({ page, server, host, scratch }) => {
  const { frame, options } = await embed({ page, server, host });
  options.folder = await nextRelease(scratch);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
  await expect(frame.evaluate(() => window.owareFile("locales/en.ftl"))).rejects.toThrow("newer release");
  await frame.getByRole("button", { name: "Reload" }).click();
  await expect.poll(() => frame.title().catch(() => "")).toContain(NEW_NAME);
});
