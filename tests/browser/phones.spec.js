// Old phones, browsers inside apps, translators, chat apps' links and poor connections.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expectAccessible } from "./fixtures.js";
import { DIST, expect, test } from "./site.js";
import { START, board, makeMove } from "./table.js";
import { translate } from "./teaching.js";

/** South wins with F. */
const LAST_MOVE = "./#/play?opponent=human&fen=0-0-0-0-1-1-2-0-0-0-0-4-22-18-S";
const PHONE = { width: 360, height: 640 };

/** Serves the page with its text edited. */
const editPage = (page, edit) =>
  page.route(/\/$/, (route) => route.fulfill({ contentType: "text/html", body: edit(readFileSync(join(DIST, "index.html"), "utf8")) }));

/** A script of the site's own, since the test's scripts are exempt from the policy. */
async function canEval(page) {
  await page.route("**/probe.js", (route) => route.fulfill({ contentType: "text/javascript", body: "export const ran = new Promise((done) => setTimeout(() => { try { done(eval('true')) } catch { done(false) } }))" }));
  return page.evaluate(async () => (await import(new URL("probe.js", location.href))).ran);
}

test("counts and live text stay true under a translator", async ({ page }) => {
  await page.goto("./#/play?opponent=human");
  await expect(board(page)).toHaveAttribute("data-fen", START);
  await translate(page);
  await page.evaluate(() => (document.documentElement.lang = "de"));
  await makeMove(page, "C");
  await expect(page.locator(".pits.near .count")).toHaveText(["4", "4", "0", "5", "5", "5"]);
  await expect(page.locator("#app font")).toHaveCount(0);
  await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", "manifest.webmanifest");
});

test("a browser that knows 'wasm-unsafe-eval' is not left with eval", async ({ page }) => {
  await page.goto("./");
  await expect(board(page)).toHaveAttribute("data-fen", START);
  expect(await canEval(page)).toBe(false);
});

test("without container units the policy still lets wasm run, and the board is the same at any size", async ({ page, context }) => {
  const modern = await context.newPage();
  await page.addInitScript(() => (CSS.supports = () => false));
  // The edited styles no longer match their hash.
  await editPage(page, (html) => html.replace(/style-src [^;]*/, "style-src 'unsafe-inline'").replace(/(@supports[^{]*width: ?1)cqw/g, "$1none"));
  const hollows = (tab) => tab.locator(".hollow").evaluateAll((all) => all.flatMap((it) => [it.offsetLeft, it.offsetTop, it.offsetWidth, it.offsetHeight]));
  for (const tab of [modern, page]) {
    await tab.goto("./#/play?opponent=human");
    await expect(board(tab)).toHaveAttribute("data-fen", START);
  }
  await expect(board(page)).toHaveCSS("container-type", "normal");
  for (const size of [{ width: 1280, height: 800 }, { width: 740, height: 360 }, PHONE]) {
    for (const tab of [modern, page]) await tab.setViewportSize(size);
    const expected = await hollows(modern);
    await expect.poll(async () => Math.max(...(await hollows(page)).map((found, index) => Math.abs(found - expected[index])))).toBeLessThanOrEqual(1);
  }
  expect(await canEval(page)).toBe(true);
});

for (const [name, age] of [
  ["lacks a feature", (page) => page.addInitScript(() => delete AbortSignal.prototype.throwIfAborted)],
  ["cannot run the start-up script", (page) => editPage(page, (html) => html.replace(/<script>[^]*?<\/script>/, ""))],
]) {
  test(`a browser that ${name} is told that it is too old`, async ({ page }) => {
    await age(page);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(/too old.*Safari 15\.4, Chrome 100 or Firefox 100/);
    await expect(page.locator(".pit")).toHaveCount(0);
    await page.getByRole("link", { name: "Read the rules of Oware" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("How to play Oware");
  });
}

test("a link opens as a chat app left it, and is shared without its tracking", async ({ page, baseURL }) => {
  await page.goto("./?fbclid=IwAR1&utm_source=chat#/play?opponent=human&amp;moves=C).");
  await expect(board(page)).toHaveAttribute("data-fen", "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N");
  expect(page.url().split("#")[0]).toBe(baseURL);
  await page.evaluate(() => (location.hash = encodeURIComponent("/play?opponent=human&moves=A")));
  await expect(board(page)).toHaveAttribute("data-fen", "0-5-5-5-5-4-4-4-4-4-4-4-0-0-N");
});

test("a stalled first load shows its progress, then offers Retry", async ({ page }) => {
  await page.clock.install();
  await page.route(/app-\w+\.js$/, () => {}, { times: 1 });
  await page.goto("./", { waitUntil: "commit" });
  const bar = page.getByRole("progressbar");
  await expect(bar).toBeVisible();
  await expect.poll(() => bar.evaluate((it) => it.position)).toBe(1);
  await page.clock.fastForward(10_000);
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(board(page)).toHaveAttribute("data-fen", START);
  await expect(bar).toHaveCount(0);
});

test.describe("where storage is not persistent", () => {
  test.use({ persistent: false, viewport: PHONE });

  test("Games alone says so, once there is a game to lose", async ({ page }) => {
    const warning = page.getByText("may erase your games");
    await page.goto("./#/games");
    await expect(page.getByText("No games yet")).toBeVisible();
    await expect(warning).toHaveCount(0);
    await page.goto(LAST_MOVE);
    await makeMove(page, "F");
    await expect(page.locator("[data-score]")).toBeVisible();
    await expect(warning).toHaveCount(0);
    await page.goto("./#/games");
    await expect(warning).toBeVisible();
    await expectAccessible(page);
  });
});

test.describe("in an app's own browser", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 10; K; wv) AppleWebKit/537.36 Version/4.0 Chrome/100.0 Mobile Safari/537.36" });

  test("a backup goes to the share sheet, else to the clipboard, else to a field", async ({ page }) => {
    const save = () => page.getByRole("button", { name: "Save a backup" }).click();
    await page.goto("./#/games");
    await save();
    await expect(page.locator(".toast")).toContainText("nothing to back up");
    await page.locator(".backup input[type=file]").setInputFiles("crates/record/tests/cases/clean.ogn");
    await expect(page.locator("[data-game]")).toHaveCount(1);
    await page.evaluate(() => (navigator.share = async ({ files }) => (window.shared = await files[0].text())));
    await save();
    await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/^\{.*oware/s);
    const backup = await page.evaluate(() => window.shared);

    await page.evaluate(() => {
      navigator.share = undefined;
      navigator.clipboard.writeText = async (text) => (window.copied = text);
    });
    await save();
    await expect(page.locator(".toast")).toContainText("cannot download files");
    expect(await page.evaluate(() => window.copied)).toBe(backup);

    await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new Error("Denied"))));
    await save();
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(backup);
  });
});
