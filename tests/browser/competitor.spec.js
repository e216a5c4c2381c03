import { importAsAma, markRepertoire } from "./competitor.js";
import { expect, expectAccessible, test } from "./fixtures.js";
import { board, button, open, play } from "./table.js";

test.use({ reducedMotion: "reduce", viewport: { width: 1280, height: 800 } });

const SLOW = { timeout: 90_000 };

test("a marked name takes the player's side, and Review all survives a pause and a reload", async ({ page }) => {
  test.slow();
  await importAsAma(page);
  await expect(page.locator("[data-game].won")).toHaveCount(3);
  await expect(page.locator("[data-game].lost")).toHaveCount(2);

  await open(page, "progress");
  await page.getByRole("link", { name: "Review your games" }).click();
  await expect(page.locator(".overview")).toContainText("60% in 5 finished games, 0 reviewed");
  await expect(page.getByText("This needs 5 reviewed games")).toBeVisible();
  await button(page, "Review all 5").click();
  await button(page, "Pause").click();
  await page.reload();
  await button(page, "Continue").click();
  await open(page, "rules");
  await page.reload();
  await expect.poll(() => page.evaluate(() => localStorage["oware.reviewing"]), SLOW).toBeUndefined();

  await open(page, "games?view=report");
  await expect(page.locator(".overview")).toContainText("5 reviewed");
  await expect(page.locator("[data-topic='against.Kofi']")).toContainText("2 games · 1 won, 0 drawn, 1 lost");
  await expect(page.locator("[data-topic='against.Kofi'] b")).toBeEmpty();
  await expectAccessible(page);
  await page.locator("[data-topic='phase.opening']").click();
  await expect(board(page)).toHaveAttribute("data-fen", /-N$/);

  await open(page, "games");
  await page.locator("[data-game] a").first().click();
  await page.getByRole("tab", { name: "Review" }).click();
  await expect(page.getByRole("button", { name: /^Turning point/ })).toHaveText(/…\s[a-f]/);
  await page.getByRole("tab", { name: "Openings" }).click();
  const first = page.locator("[data-book-move=B]");
  await expect(first).toContainText("3 / 0 / 2");
  await page.getByLabel("Against").selectOption("Kofi");
  await expect(first).toContainText("1 / 0 / 1");
  await page.getByLabel("Mine as South").check();
  await expect(first).not.toContainText("/");
});

test("a repertoire is drilled, and shows where games left it", async ({ page }) => {
  await importAsAma(page);
  await markRepertoire(page);
  await expect(page.getByText("Positions to drill today: 3 of 3.")).toBeVisible();
  await expect(page.locator(".departures li")).toHaveCount(5);
  await expect(page.locator(".departures li").first()).toContainText("Move 2: you played a, not d");
  await expect(page.locator(".disagreements")).toContainText("The book disagrees");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Drill" }).click();
  await play(page, "a");
  await expect(page.locator(".exercise")).toHaveAttribute("data-state", "wrong");
  await page.locator(".controls .button").click();
  for (const answer of "bdc") {
    await expect(page.locator(".exercise")).toHaveAttribute("data-state", "asking");
    await play(page, answer);
    await expect(page.locator(".exercise")).toHaveAttribute("data-state", "right");
    await page.locator(".controls .button").click();
  }
  await page.getByRole("link", { name: "Back to the repertoire" }).click();
  await expect(page.getByText("The next comes back tomorrow.")).toBeVisible();
});

test("a 12-seed ending is solved, a proven draw is no percentage, and either can be played out", async ({ page }) => {
  test.slow();
  await open(page, "analysis?fen=1-0-2-0-1-3-0-2-1-0-1-1-20-16-S");
  await expect(page.locator(".engine .solved")).toContainText("South wins 26–22", SLOW);
  await open(page, "analysis?fen=1-0-2-0-1-3-0-2-1-0-1-1-18-18-S");
  await expect(page.locator(".engine .solved")).toContainText("A proven draw, 24–24");
  await expect(page.locator(".chances")).not.toContainText("%");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Play it against perfect defence" }).click();
  await expect(page.locator("main")).toHaveAttribute("data-route", "play");
  await expect(page.locator("main")).toContainText("Level 10");
});
