import { expect, expectAccessible, test } from "./fixtures.js";
import { pit } from "./table.js";
import { fitsWidth, translate } from "./teaching.js";

test.use({ reducedMotion: "reduce" });

test("an example plays to its end, and goes back", async ({ page }) => {
  await page.goto("./#/rules");
  const example = page.locator("[data-example=one-seed]");
  const store = example.locator("[data-store=south]");
  await example.getByRole("button", { name: "Show me" }).click();
  await expect(store).toHaveAttribute("data-seeds", "25");
  await example.getByRole("button", { name: "Back to the start" }).click();
  await expect(store).toHaveAttribute("data-seeds", "23");
});

test("a tradition opens by its link, and its examples play under a translator", async ({ page }) => {
  await page.goto("./#/rules?topic=ouril");
  await expect(page.getByRole("heading", { name: "Ouril", exact: true })).toBeInViewport();
  await expect(page.getByRole("link", { name: "Play Ouril" })).toHaveAttribute("href", "#/play?rules=ouril");
  await translate(page);
  const example = page.locator("[data-example=ouril-slam]");
  await expect(example).toContainText("SOUTH MOVES AGAIN");
  await example.getByRole("button", { name: "Show me" }).click();
  await expect(example.locator("[data-pit=a] .count")).toHaveText("1");
  await expect(example.locator("[data-store=south] .count")).toHaveText("21");
  await expect(example.getByRole("button", { name: "Back to the start" })).toBeVisible();
});

test("an example that ends by counting shows the counted score", async ({ page }) => {
  await page.goto("./#/rules");
  const example = page.locator("[data-example=no-move]");
  await example.getByRole("button", { name: "Show me" }).click();
  await expect(example.locator("[data-store=south] .count")).toHaveText("25");
});

test("the rules open from a game without losing it", async ({ page }) => {
  await page.goto("./#/play?opponent=human");
  await pit(page, "C").click();
  await expect(pit(page, "C")).toHaveAttribute("data-seeds", "0");
  const fen = await page.locator("main .board").getAttribute("data-fen");
  await page.locator(".open-menu").click();
  await page.getByRole("dialog").getByRole("link", { name: "Rules" }).click();
  await page.getByRole("link", { name: "Back to the game" }).first().click();
  await expect(page.locator("[data-route=play] .board")).toHaveAttribute("data-fen", fen);
});

test("the contents lead to each chapter, at 320 px in French", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("./#/rules?lang=fr");
  await page.getByRole("button", { name: "Questions fréquentes" }).click();
  const heading = page.getByRole("heading", { name: "Questions fréquentes" });
  await expect(heading).toBeFocused();
  await expect(heading).toBeInViewport();
  expect(await fitsWidth(page)).toBe(true);
  await expectAccessible(page);
});

test("the static pages say what the app says", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const language of ["en", "fr", "pt"]) {
    await page.goto(`./#/rules?lang=${language}`);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    await expect(page.locator(".example")).toHaveCount(23);
    const inApp = await page.locator(".topic p").allTextContents();
    await page.goto(await page.locator(".footnote a").evaluate((link) => link.href));
    expect(await page.locator("section p").allTextContents()).toEqual(inApp);
    expect(await fitsWidth(page)).toBe(true);
    await expectAccessible(page);
  }
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the rules can be read in each language", async ({ page }) => {
    await page.goto("./");
    await page.getByRole("link", { name: "Read the rules of Oware" }).click();
    await expect(page.locator("#sowing svg").last()).toHaveAccessibleName(/A to F: 4, 4, 4, 4, 0, 5\./);
    await page.getByRole("link", { name: "Français" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Les règles de l’awalé");
  });
});
