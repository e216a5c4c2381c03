// From the release that stored format 1, in its own site, to this one.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { DIST, expect, offlineReady, test } from "./site.js";
import { button, listedMoves, play, storedGames, storedMoves } from "./table.js";

const STORED = JSON.parse(readFileSync("tests/fixtures/v1/backup.json", "utf8")).data;
const UNREADABLE = "oware.game.6b2e4000aaaaaa";

const oldKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("oware.game.")));

function unpackOldSite(scratch) {
  const folder = scratch();
  execFileSync("tar", ["-xzf", "tests/fixtures/v1/site.tar.gz", "-C", folder]);
  return folder;
}

test.describe("through the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("an update keeps everything, and an old tab that goes on saving adds to the same game", async ({ page, context, scratch, server }) => {
    const options = { folder: unpackOldSite(scratch) };
    const { url } = await server(options);
    await page.goto(`${url}#/games`);
    await page.locator(".backup input[type=file]").setInputFiles("tests/fixtures/v1/backup.json");
    await expect(page.locator("[data-game]")).toHaveCount(2);
    await offlineReady(page);
    const old = await context.newPage();
    await old.goto(`${url}#/play?opponent=human`);
    await play(old, "Ff");
    const ids = (await oldKeys(page)).filter((key) => key !== UNREADABLE).map((key) => key.slice("oware.game.".length));

    options.folder = DIST;
    await page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).update());
    await page.locator(".toast").getByRole("button", { name: "Update" }).click();
    await expect.poll(() => oldKeys(page).catch(() => [])).toEqual([UNREADABLE]);
    await expect(page.locator("[data-game]")).toHaveCount(3);
    expect((await storedGames(page)).map(({ id }) => id)).toEqual(ids.sort());
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    expect(await page.evaluate(() => localStorage["oware.aside.settings.1"])).toBe("{broken");

    await play(old, "Cb");
    await expect.poll(() => storedMoves(page)).toEqual(["CaBd", "FfCb", "FfCb"]);
    await button(old, "Undo").click();
    await play(old, "a");
    await expect.poll(() => storedMoves(page)).toEqual(["CaBd", "FfCa", "FfCb"]);

    await page.goto(`${url}#/analysis?game=6b2e0f10a1b2c3`);
    await expect(page.locator(".tree")).toContainText("A quieter try");
    await page.goto(`${url}#/learn`);
    await expect(page.getByText(/^2 of \d+ lessons done/)).toBeVisible();
    await page.goto(`${url}#/play`);
    await expect.poll(() => listedMoves(page)).toBe("CaBd");
  });
});

test("a migration that is cut off half way loses nothing, and finishes at the next visit", async ({ page }) => {
  await page.goto("./rules/en.html");
  await page.evaluate((text) => {
    for (let number = 0; number < 350; number++) localStorage[`oware.game.g${number}`] = text;
  }, STORED[1][1]);
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    let room = sessionStorage.wasCut ? Infinity : 150;
    IDBObjectStore.prototype.put = function (...args) {
      if (--room !== 0) return put.apply(this, args);
      // As when the page dies: what this transaction has written is dropped.
      sessionStorage.wasCut = "yes";
      location.replace("./rules/en.html");
      IDBObjectStore.prototype.put = undefined;
      throw new DOMException("cut off", "AbortError");
    };
  });
  await page.goto("./#/games", { waitUntil: "commit" });
  await page.waitForURL(/rules/);
  const [moved, waiting] = [(await storedGames(page)).map(({ id }) => `oware.game.${id}`), await oldKeys(page)];
  expect([moved.length, new Set([...moved, ...waiting]).size]).toEqual([100, 350]);

  await page.goto("./#/games");
  await expect(page.getByText("Page 1 of 35")).toBeVisible();
  expect([(await storedGames(page)).length, await oldKeys(page)]).toEqual([350, []]);
});
