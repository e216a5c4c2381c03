import { expect, test } from "./fixtures.js";
import { CHASE, LAP, WHOLE_GAME, button, expectResult, expectShowsItsPosition, fromMenu, listedMoves, newGame, open, pit, play, withSettings, shown } from "./table.js";

test.beforeEach(({ page }) => withSettings(page, { pace: 0 }));

test("two people play from the start to a majority, then a rematch", async ({ page }) => {
  await open(page, "play?opponent=human");
  await play(page, WHOLE_GAME);
  await expectResult(page, "majority", "5-27");
  await expect(page.locator(".result")).toContainText("North has captured 27 seeds");
  await expectShowsItsPosition(page);
  expect(await listedMoves(page)).toBe(WHOLE_GAME);
  await button(page, "Rematch").click();
  await expect(page.locator("[data-ending]")).toHaveCount(0);
  expect(await listedMoves(page)).toBe("");
});

test("a whole game is played against the computer", async ({ page }) => {
  await open(page, "play?level=1");
  const next = page.locator(".pit.playable, [data-ending]").first();
  while (!(await next.getAttribute("data-ending"))) await next.click();
  if ((await next.getAttribute("data-ending")) === "majority") await expectShowsItsPosition(page);
  // Any other ending gathers the rows into the stores.
  else await expect.poll(async () => (await shown(page)).seeds).toBe("0-".repeat(12) + (await next.getAttribute("data-score")));
  expect((await listedMoves(page)).length).toBeGreaterThan(10);
});

test("a player who cannot feed ends the game, and the sum is shown", async ({ page }) => {
  await open(page, "play?opponent=human&fen=1-0-0-0-0-0-0-0-0-0-0-1-23-23-N");
  await play(page, "f");
  await expectResult(page, "no-move", "25-23");
  await expect(page.locator(".result")).toContainText("South cannot feed");
  await expect(page.locator(".tally li").first()).toHaveText("South 23 in store + 2 in pits = 25");
});

test("the moves left are counted down to the limit", async ({ page }) => {
  await open(page, `play?opponent=human&fen=${CHASE}&moves=${LAP.repeat(19)}`);
  await expect(page.locator(".notice")).toContainText("12 moves left");
  await play(page, LAP);
  await expectResult(page, "move-limit", "24-24");
});

test("a repeated position ends a repetition game", async ({ page }) => {
  await open(page, `play?opponent=human&fen=${CHASE}&ending=repetition`);
  await play(page, LAP);
  await expectResult(page, "repetition", "24-24");
});

test("a cycle brings the offer to end and count, which the computer accepts when it is dead", async ({ page }) => {
  await open(page, `play?fen=${CHASE}&moves=${LAP}`);
  await page.locator(".notice").getByRole("button", { name: "End and count" }).click();
  await button(page, "Offer to stop").click();
  await expectResult(page, "agreement", "24-24");
});

test("the computer plays on when it is winning and the count would not show it", async ({ page }) => {
  await open(page, "play?fen=0-0-0-2-0-1-0-1-0-0-0-1-22-21-S");
  await fromMenu(page, "End and count");
  await button(page, "Offer to stop").click();
  await expect(page.locator(".notice")).toContainText("would rather play on");
});

test("resigning asks first, loses whatever the score, and can be undone", async ({ page }) => {
  await open(page, "play?fen=1-1-1-1-1-1-1-1-1-1-1-2-24-11-S");
  await fromMenu(page, "Resign");
  await button(page, "Resign").click();
  await expectResult(page, "resignation", "24-11");
  await expect(page.locator(".result")).toContainText("The computer wins");
  await button(page, "Undo").click();
  await expect(pit(page, "A")).toBeEnabled();
});

test("a proven win can be handed to the computer to finish", async ({ page }) => {
  await open(page, "play?level=3&fen=2-1-1-0-0-1-0-0-0-0-1-0-24-18-N&moves=e");
  await button(page, "Finish it for me").click();
  await expect(page.locator(".result")).toContainText("You win!", { timeout: 60_000 });
});

test("clocks keep time across a reload and end the game", async ({ page }) => {
  await page.clock.install();
  await open(page, "play");
  await newGame(page, "Friend here");
  await page.getByLabel("Custom").check();
  await page.getByLabel("Minutes each").fill("0");
  await expect(button(page, "Start")).toBeDisabled();
  await page.getByLabel("3+2").check();
  await button(page, "Start").click();
  await play(page, "A");
  await page.clock.fastForward("01:00");
  await page.reload();
  await expect(page.locator("[data-clock=north]")).toHaveText(/^(2:00|1:[345]\d)$/);
  await expect(page.locator("[data-clock=south]")).toHaveText("3:00");
  await page.clock.fastForward("02:00");
  await expectResult(page, "time", "0-0");
  await expect(page.locator(".result")).toContainText("South wins");
});
