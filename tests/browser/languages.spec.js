// Portuguese, which stands for every language that is a pack.

import { expectAccessible } from "./fixtures.js";
import { DIST, expect, offlineReady, test } from "./site.js";
import { board, chooseLanguage, makeMove, pit } from "./table.js";

test.use({ serviceWorkers: "allow", viewport: { width: 360, height: 640 } });

test("a pack that was never chosen is not fetched, and offline the player is told so", async ({ page, server, problems }) => {
  problems.allow(/Failed to|ERR_|Fetch API/);
  const site = await server({ folder: DIST });
  await page.goto(site.url);
  await offlineReady(page);
  site.close();
  await page.locator(".open-menu").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Português" }).click();
  await expect(page.locator(".toast")).toContainText("That language is not on your device yet");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await chooseLanguage(page, "Français");
  await expect(page).toHaveTitle("Jouer · Awalé");
});

test.describe("in a Portuguese browser", () => {
  test.use({ locale: "pt-PT" });

  test("the first visit is in Portuguese, and all of it then works offline", async ({ page, server }) => {
    const site = await server({ folder: DIST });
    await page.goto(`${site.url}#/play?opponent=human`);
    await expect(page).toHaveTitle("Jogar · Oware");
    await expect(page.locator("link[rel=manifest]")).toHaveAttribute("href", "manifest-pt.webmanifest");
    await makeMove(page, "C");
    // In Portugal, 0 is plural.
    await expect(pit(page, "C")).toHaveAccessibleName(/C de Sul, 0 sementes\./);
    await offlineReady(page);
    await expect.poll(() => page.evaluate(async () => (await (await caches.open((await caches.keys()).find((name) => name.endsWith("packs")))).keys()).filter(({ url }) => /\/pt[.-]/.test(url)).length)).toBe(3);
    site.close();
    await page.reload();
    await expect(board(page)).toBeVisible();
    await page.getByRole("link", { name: "Aprender" }).first().click();
    await expect(page.getByRole("heading", { name: "Aprender oware" })).toBeVisible();
    await page.goto(`${site.url}rules/pt.html`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Como se joga oware");
  });
});
