import { expect, test } from "./fixtures.js";
import { START, WHOLE_GAME, button, downloaded, expectFen, expectResult, fenOf, fromMenu, listedMoves, open, play, withSettings } from "./table.js";

test.beforeEach(({ page }) => withSettings(page, { pace: 0 }));

test("variations and comments leave the main line alone, stay text and survive a reload", async ({ page }) => {
  await open(page, "analysis?moves=FfCb");
  const end = await fenOf(page);
  await page.keyboard.press("ArrowLeft");
  await button(page, "Back").click();
  await play(page, "Aa");
  await fromMenu(page, "Comment");
  await page.getByLabel("Your note").fill("<img src=x> {quiet}");
  await button(page, "Done").click();
  const inVariation = await fenOf(page);
  await page.reload();
  await expectFen(page, inVariation);
  await expect(page.locator(".variation")).toHaveText("2. Aa<img src=x> {quiet}");
  await fromMenu(page, "Delete this variation from here");
  await expect(page.locator(".variation")).toHaveText("2. A");
  await button(page, "End").click();
  await expectFen(page, end);
  await page.keyboard.press("Home");
  await expectFen(page, START);
});

test("a study is exported with its variations", async ({ page }) => {
  await open(page, "analysis?moves=FfCb&ply=2");
  await play(page, "Aa");
  const { text } = await downloaded(page, () => fromMenu(page, "Export as an OGN file"));
  expect(text).toContain("1. F f 2. C (2. A a) b *");
  await expect(page.locator(".tree > button").last()).toHaveText("2… b");
});

test("the live engine judges each playable pit, and its lines can be followed", async ({ page }) => {
  await open(page, "analysis?fen=1-0-0-0-0-4-1-3-1-2-0-0-20-16-S");
  await expect(page.locator(".pit.good .hollow")).toHaveAttribute("data-badge", "Win");
  await expect(page.locator(".pit:is(.good, .fair, .poor)")).toHaveCount(2);
  await expect(page.locator(".chances")).toContainText("South 100%");
  await page.locator(".line button", { hasText: "F+5" }).first().click();
  await expectResult(page, "majority", "25-16");
});

test("a position is set up pit by pit or pasted, and an impossible one is refused", async ({ page }) => {
  await open(page, "analysis");
  await fromMenu(page, "Set up a position");
  await page.getByLabel("A", { exact: true }).fill("9");
  await expect(page.getByRole("dialog")).toContainText("53");
  await expect(button(page, "Analyse")).toBeDisabled();
  await page.getByLabel("Or paste a position").fill("4S,4S,4S,4S,4S,1/4S,4S,4S,4S,4S,4S 4 0 S 1");
  await expect(page.getByLabel("a", { exact: true })).toHaveValue("0");
  await page.getByRole("radio", { name: "North" }).check();
  await button(page, "Analyse").click();
  await expectFen(page, "4-4-4-4-4-4-0-4-4-4-4-4-4-0-N");
});

test("a review explains the turning point, shows it, and lets it be played again", async ({ page }) => {
  await open(page, `play?opponent=human&moves=${WHOLE_GAME}`);
  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("button", { name: "Turning point" }).click({ timeout: 90_000 });
  await expect(page.locator(".finding")).toContainText(/is an? (inaccuracy|mistake|blunder) by South\. .+\./);
  await expect(page.locator(".pit.poor")).toHaveCount(1);
  const before = await fenOf(page);
  await button(page, "Show me").click();
  await expect.poll(() => fenOf(page)).not.toBe(before);
  await expect(page.locator(".variation")).toHaveCount(0);
  await page.getByRole("link", { name: "Try again from here" }).click();
  await expect(page.locator("main")).toHaveAttribute("data-route", "play");
  await expectFen(page, before);
  expect(WHOLE_GAME).toContain(await listedMoves(page));
});

test("on a small phone, choosing a slip brings the board and its sentence into view", async ({ page }) => {
  await open(page, `analysis?moves=${WHOLE_GAME.slice(0, 24)}&review=1`);
  for (const size of [{ width: 360, height: 640 }, { width: 640, height: 360 }]) {
    await page.setViewportSize(size);
    await page.locator(".slips button").last().click({ timeout: 90_000 });
    for (const part of [".finding p", "[data-fen]"]) await expect(page.locator(part)).toBeInViewport({ ratio: 0.9 });
  }
});

test("a review shows its progress and can be cancelled", async ({ page, context }) => {
  await context.route("**/engine-worker.js*", () => {});
  await open(page, `analysis?moves=${WHOLE_GAME}&review=1`);
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "57");
  await button(page, "Cancel").click();
  await expect(button(page, "Review this game")).toBeVisible();
});

test("a position is shared by the clipboard where there is no share sheet", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "analysis?moves=FfCb&ply=1");
  await fromMenu(page, "Share a link");
  await expect(page.locator(".toast")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/#\/analysis\?moves=FfCb&ply=1$/);
});
