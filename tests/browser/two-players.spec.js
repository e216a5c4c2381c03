import { expect, test } from "./fixtures.js";
import { copied, expectOutline } from "./study.js";
import { START, button, expectFen, expectResult, fromMenu, listedMoves, newGame, open, pit, play, withSettings } from "./table.js";

test.beforeEach(({ page }) => withSettings(page, { pace: 0 }));

const check = async (page, ...labels) => {
  for (const label of labels) await page.getByLabel(label, { exact: true }).check();
};
const nearPlayer = (page) => page.locator(".player").last();

test("a tradition and a handicap are chosen on the second page, and come back with the game", async ({ page }) => {
  await open(page, "play");
  await newGame(page);
  await expect(page.getByText("How to play")).toHaveCount(0);
  await button(page, "Options").click();
  await check(page, "3+2", "+8", "Half");
  await page.getByRole("button", { name: "How to play" }).click();
  await page.getByLabel("Ouril").check();
  await button(page, "Start").click();
  await page.reload();
  await expectFen(page, "4-3-3-3-3-4-4-3-3-3-3-4-8-0-S");
  await expect(nearPlayer(page)).toContainText("Ouril");
  await expect(page.locator(".clock")).toHaveText(["1:30", "3:00"]);
  await newGame(page);
  await expect(page.getByText("Ouril · You +8 · Unequal clocks · Not counted in results")).toBeVisible();
});

test("in Ouril a single seed is refused, and the computer moves again after a grand slam", async ({ page }) => {
  await open(page, "play?level=4&rules=ouril&fen=1-0-3-0-0-0-4-4-4-4-4-4-10-10-S");
  await pit(page, "A").click({ force: true });
  await expect(page.locator(".notice")).toContainText("a larger pit must be played first");
  await open(page, "play?level=2&side=north&rules=ouril&fen=0-0-0-4-0-2-2-2-0-0-0-0-17-21-S");
  await expect.poll(() => listedMoves(page)).toMatch(/^(DF|FD)$/);
  await expect(page.locator(".notice")).toContainText("South moves again");
  await expect(page.getByRole("log")).toContainText("South moves again");
});

test("names are remembered, and a match keeps its score through an undo, a rematch and a reload", async ({ page }) => {
  const resign = async () => {
    await fromMenu(page, "Resign");
    await button(page, "Resign").click();
  };
  await open(page, "play");
  await newGame(page, "Friend here");
  await page.getByLabel("South’s name").fill("  <b>Ama ");
  await page.getByLabel("North’s name").fill("Kofi");
  await button(page, "Start").click();
  await resign();
  await expect(page.locator(".match")).toHaveText("Games won: <b>Ama 0, Kofi 1");
  await button(page, "Undo").click();
  await play(page, "A");
  await resign();
  await expect(page.locator(".match")).toHaveText("Games won: <b>Ama 1, Kofi 0");
  await button(page, "Rematch").click();
  await page.reload();
  await expect(nearPlayer(page)).toContainText("<b>Ama North · 1 win");
  await newGame(page, "Friend here");
  await page.getByLabel("Continue the match").uncheck();
  await button(page, "Start").click();
  await expect(nearPlayer(page)).toHaveText(/^<b>Ama North\s*$/);
});

test("a game shared from the board keeps its players' names", async ({ page, context, device }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "play");
  await newGame(page, "Friend here");
  await page.getByLabel("South’s name").fill("Ɔpɔku");
  await button(page, "Start").click();
  await play(page, "Ff");
  await fromMenu(page, "Share this game");
  await expect.poll(() => copied(page)).toContain("study=");
  const friend = await device();
  await friend.goto(await copied(page));
  await expect(friend.locator(".players")).toContainText("Ɔpɔku");
  await expectOutline(friend, "1.F f");
});

test.describe("face to face on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("the far player has their own messages, menu and result, and nothing scrolls", async ({ page }) => {
    const UPSIDE_DOWN = "matrix(-1, 0, 0, -1, 0, 0)";
    const far = page.locator(".far-side");
    const scroll = () => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
    await open(page, "play?opponent=human&fen=1-1-1-1-1-1-1-1-1-1-1-2-24-11-S");
    await play(page, "A");
    await expect(far).toContainText("South played pit A");
    await expect(far).toHaveCSS("transform", UPSIDE_DOWN);
    expect(await scroll()).toBe(0);
    await far.getByText("Undo").tap();
    await far.getByText("This game").tap();
    await button(page, "Resign").tap();
    await expect(page.getByText("North gives up")).toBeVisible();
    await expect(page.getByRole("dialog")).toHaveCSS("transform", UPSIDE_DOWN);
    await button(page, "Resign").tap();
    await expectResult(page, "resignation", "24-11");
    await expect(far).toContainText("South wins · 11–24");
    expect(await scroll()).toBe(0);
    await far.getByText("Rematch").tap();
    await expect(page.locator(".result")).toHaveCount(0);
    await open(page, "play?opponent=human");
    await expectFen(page, START);
  });
});
