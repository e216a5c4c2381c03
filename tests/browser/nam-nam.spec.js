import { expect, test } from "./fixtures.js";
import { atRest, board, button, exchangeMoves, expectFen, fenOf, newGame, open, pit, START, withSettings } from "./table.js";

/** South, to move, wins the round 28–20 with `D`. */
const LAST_MOVE = "0-0-0-1-3-0-1-0-2-0-1-0-20-20-S";
const SECOND_ROUND = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-7";
const result = (page) => page.locator("[data-ending]");

test("it is chosen by what happens, and the computer answers a relay", async ({ page }) => {
  await withSettings(page, { pace: 0 });
  await open(page, "play");
  await newGame(page);
  await button(page, "Options").click();
  await page.getByRole("button", { name: "How to play" }).click();
  await page.getByLabel("Sow on, and capture fours").check();
  await expect(page.getByLabel("Two rounds")).toBeChecked();
  await button(page, "Start").click();
  await expect(page.locator(".notice")).toContainText("striped pits");
  await open(page, "play?rules=nam-nam&level=9");
  await expectFen(page, START);
  await exchangeMoves(page, "C");
  await expect(page.locator(".moves li")).toHaveText(/^C [a-f]/);
});

test("a pit in the other row is shown, spoken, previewed and played as its owner's, and a tap finishes the relay", async ({ page }) => {
  await withSettings(page, { pace: 1000 });
  await open(page, "play?opponent=human&fen=1-1-1-1-1-1-2-3-1-0-0-0-16-20-S-8");
  await expect(page.locator(".pit.far-owner")).toHaveCount(4);
  await expect(pit(page, "b")).toHaveAccessibleName(/Belongs to South/);
  await open(page, "play?opponent=human&fen=6-6-2-7-1-6-1-6-6-6-0-1-0-0-N-7");
  await pit(page, "b").hover();
  await expect(page.locator("[data-store=south] .hollow")).toHaveAttribute("data-badge", "+4");
  await expect(page.locator("[data-store=north] .hollow")).toHaveAttribute("data-badge", "+8");
  await page.keyboard.press("1");
  const after = "9-2-1-10-1-9-0-0-1-0-3-0-4-8-S-7";
  await expectFen(page, after);
  await expect(page.locator("#announcements")).toContainText("8 captured, 4 given away");
  await expect(board(page)).toHaveAttribute("data-moving", "true");
  await pit(page, "A").click();
  await expect(board(page)).toHaveAttribute("data-moving", "false", { timeout: 5000 });
  expect(await fenOf(page)).toBe(after);
  await expect(pit(page, "D").locator(".seed")).toHaveCount(10);

  await open(page, "play?opponent=human&rules=nam-nam&fen=0-1-0-1-0-2-1-0-2-1-3-1-12-24-N");
  await pit(page, "e").click({ force: true });
  await expect(page.locator(".notice")).toContainText("would go round for ever");
});

test("the seeds of one round refill the pits of the next, and Games keeps the match as one", async ({ page }) => {
  await open(page, `play?opponent=human&rules=nam-nam&fen=${LAST_MOVE}`);
  await pit(page, "D").click();
  await expect(result(page)).toHaveAttribute("data-ending", "last-four");
  await expect(result(page)).toContainText("Pits for the next round: South 7, North 5");
  await open(page, "games");
  await page.locator("[data-game] a").click();
  await button(page, "Next round").click();
  await expectFen(page, SECOND_ROUND);
  await atRest(page);
  await expect(page.locator(".pit.changed")).toHaveAttribute("data-pit", "a");
  await expect(pit(page, "a").locator(".seed")).toHaveCount(4);
  await pit(page, "d").click();
  const played = await fenOf(page);
  await page.reload();
  await expectFen(page, played);
  await open(page, "games");
  await expect(page.locator("[data-game]")).toHaveCount(1);
  await expect(page.locator("[data-game]")).toContainText(/Round 2/i);
});

test("face to face on the smallest phone the tools stay in view, and the far side goes on to the next round", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const expectToolsInView = () => expect(page.locator(".panel .tools")).toBeInViewport({ ratio: 0.95 });
  await open(page, `play?opponent=human&rules=nam-nam&lang=fr&fen=${LAST_MOVE}`);
  await expect(page.locator(".far-side p")).toContainText("rayés");
  await expectToolsInView();
  await pit(page, "D").click();
  await expect(result(page)).toBeVisible();
  await expectToolsInView();
  await page.locator(".far-side .tool", { hasText: "Manche suivante" }).click();
  await expectFen(page, SECOND_ROUND);
  await expectToolsInView();
});
