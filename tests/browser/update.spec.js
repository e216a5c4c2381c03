import { copyFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { NEW_NAME, WASM_SUFFIX, nextRelease } from "./next-release.js";
import { DIST, expect, offlineReady, test } from "./site.js";
import { board, exchangeMoves } from "./table.js";

test.use({ serviceWorkers: "allow" });

const offer = (page) => page.getByRole("button", { name: "Update", exact: true });
const releases = (page) => page.evaluate(async () => (await caches.keys()).filter((name) => !/(ledger|packs)$/.test(name)));
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Looks for an update, and gives the state that its worker ends in. */
const checkForUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });

/** Which release the engine's files come from, as this tab and a worker that it starts see them. */
async function engineRelease(page) {
  const script = await page.evaluate(async () => (await fetch("engine-worker.js")).text());
  const started = page.waitForEvent("worker");
  await page.evaluate(() => void (window.probe = new Worker("engine-worker.js")));
  const end = await (await started).evaluate(async () => [...new Uint8Array(await (await fetch("engine-simd.wasm")).arrayBuffer()).slice(-5)]);
  await page.evaluate(() => window.probe.terminate());
  return [script.endsWith("// v2"), WASM_SUFFIX.equals(Buffer.from(end))].map((isNew) => (isNew ? "new" : "old"));
}

test("an update is offered to two tabs, and each stays whole until it accepts", async ({ page, context, server, scratch }) => {
  const options = { folder: DIST, base: "/oware/", headers: { "cache-control": "max-age=600" } };
  const site = await server(options);
  await page.goto(site.url);
  await offlineReady(page);
  await exchangeMoves(page, "C");
  await expect(offer(page)).toHaveCount(0);
  const other = await context.newPage();
  await other.goto(`${site.url}#/play?level=2&moves=Ff`);
  await expect(board(other)).toBeVisible();
  await other.evaluate(() => (window.untouched = true));

  options.folder = await nextRelease(scratch);
  expect(await checkForUpdate(page)).toBe("installed");
  await expect(offer(other)).toBeVisible();
  site.close();

  // A reload is not consent.
  const fen = await board(page).getAttribute("data-fen");
  await page.reload();
  await expect(offer(page)).toBeVisible();
  await expect(page).not.toHaveTitle(new RegExp(NEW_NAME));

  const saved = await stored(page);
  await offer(page).click();
  await expect(page).toHaveTitle(new RegExp(NEW_NAME));
  await expect(board(page)).toHaveAttribute("data-fen", fen);
  expect(await stored(page)).toEqual(saved);
  expect(await engineRelease(page)).toEqual(["new", "new"]);
  await expect(offer(page)).toHaveCount(0);

  // The browser may stop a service worker at any time.
  const devtools = await context.newCDPSession(other);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  expect(await engineRelease(other)).toEqual(["old", "old"]);
  await exchangeMoves(other, "A");
  expect(await other.evaluate(() => window.untouched)).toBe(true);
  expect(await releases(other)).toHaveLength(2);

  const otherFen = await board(other).getAttribute("data-fen");
  await offer(other).click();
  await expect(other).toHaveTitle(new RegExp(NEW_NAME));
  await expect(board(other)).toHaveAttribute("data-fen", otherFen);
  await expect.poll(() => releases(other)).toHaveLength(1);
});

test("a half-uploaded release is refused, and the old one goes on working", async ({ page, server, scratch, problems }) => {
  problems.allow(/404/);
  const options = { folder: DIST };
  const site = await server(options);
  await page.goto(site.url);
  await offlineReady(page);
  const before = await releases(page);
  const whole = await nextRelease(scratch);

  for (const spoil of [
    (folder) => rmSync(join(folder, "engine-weights.bin")),
    (folder) => copyFileSync(join(DIST, "engine-simd.wasm"), join(folder, "engine-simd.wasm")),
    (folder) => copyFileSync(join(DIST, "index.html"), join(folder, "index.html")),
  ]) {
    options.folder = scratch(whole);
    spoil(options.folder);
    expect(await checkForUpdate(page)).toBe("redundant");
  }
  expect(await releases(page)).toEqual(before);
  await expect(offer(page)).toHaveCount(0);
  expect(await engineRelease(page)).toEqual(["old", "old"]);
  await exchangeMoves(page, "C");

  options.folder = whole;
  expect(await checkForUpdate(page)).toBe("installed");
  await expect(offer(page)).toBeVisible();
});
