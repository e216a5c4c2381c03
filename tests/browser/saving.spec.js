import { expect, test } from "./fixtures.js";
import { START, button, expectFen, expectShowsItsPosition, fillLocalStorage, fromMenu, interceptWorkers, listedMoves, newGame, open, play } from "./table.js";
import { setDatabaseFull, storedGames, storedMoves, withFillableDatabase, withSettings } from "./table.js";

const expectStored = (page, moves) => expect.poll(() => storedMoves(page)).toEqual(moves);
const expectListed = (page, moves) => expect.poll(() => listedMoves(page)).toBe(moves);

test.beforeEach(({ page }) => withSettings(page, { seating: { opponent: "human", side: "south" } }));

test("a reload in mid-animation keeps the move", async ({ page }) => {
  await open(page, "play");
  await play(page, "Ff");
  await page.reload();
  await expectFen(page, "5-5-5-5-4-0-5-5-5-5-4-0-0-0-S");
  await expectShowsItsPosition(page);
});

test("a link keeps its own moves and spares the game in progress", async ({ page }) => {
  await open(page, "play");
  await play(page, "Ff");
  await open(page, "play?opponent=human&moves=Aa");
  await play(page, "B");
  await page.reload();
  await expect.poll(() => listedMoves(page)).toBe("AaB");
  await page.locator(".open-menu").click();
  await page.getByRole("dialog").getByRole("link", { name: "Settings" }).click();
  await page.getByRole("link", { name: "Play" }).click();
  await expect.poll(() => listedMoves(page)).toBe("AaB");
  await open(page, "play");
  await expect.poll(() => listedMoves(page)).toBe("Ff");
  await expectStored(page, ["AaB", "Ff"]);
});

test("a bad link says what is wrong and harms nothing", async ({ page }) => {
  await open(page, "play");
  await play(page, "Ff");
  for (const [query, message] of [
    ["fen=4-4-4-4-4-4-4-4-4-4-4-4-1-0-S", "this one holds 49"],
    ["moves=AaA", "Move 3 is not allowed. Pit A is empty"],
    ["level=<b>11", "“level” cannot be “<b>11”"],
    ["ending=never", "standard, repetition"],
    ["lang=xx", "It takes: en, fr, pt"],
  ]) {
    await open(page, `play?${query}`);
    await expect(page.locator(".notice, .toast").getByText(message)).toBeVisible();
    await expectListed(page, "Ff");
  }
  await expectStored(page, ["Ff"]);
});

test("a new game sets the old one aside", async ({ page }) => {
  await open(page, "play");
  await play(page, "Ff");
  for (let times = 0; times < 2; times++) {
    await newGame(page);
    await button(page, "Start").click();
  }
  await expectStored(page, ["", "Ff"]);
  await page.reload();
  await expectFen(page, START);
});

test("closing the tab straight after a move loses nothing", async ({ page, context }) => {
  await context.clock.install();
  await open(page, "play");
  await play(page, "F");
  await expectStored(page, ["F"]);
  await context.clock.pauseAt(Date.now() + 60_000);
  await play(page, "f");
  expect(await storedMoves(page)).toEqual(["F"]);
  await page.close();
  await context.clock.resume();
  const next = await context.newPage();
  await open(next, "play");
  await expectListed(next, "Ff");
  await expect.poll(() => next.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("pending")))).toEqual([]);
});

test("one game in three tabs stays one game, and each follows the others", async ({ page, context }) => {
  await open(page, "play");
  await play(page, "F");
  await expectStored(page, ["F"]);
  const [other, analysis] = [await context.newPage(), await context.newPage()];
  await open(other, "play");
  await open(analysis, `analysis?game=${(await storedGames(page))[0].id}`);
  await play(other, "a");
  await expectListed(page, "Fa");
  await expectShowsItsPosition(page);
  await expect(analysis.locator(".tree [aria-current]")).toHaveText("a");
  await fromMenu(analysis, "Comment");
  await analysis.getByRole("textbox").fill("Too quiet");
  await analysis.keyboard.press("Escape");
  await expect.poll(async () => JSON.stringify(await storedGames(page))).toContain("Too quiet");
  await button(page, "Undo").click();
  await play(page, "b");
  await expectListed(other, "Fb");
  await expect(analysis.locator(".tree .variation")).toContainText("Too quiet");
  await expectStored(page, ["Fb"]);
});

test("a flipped board stays flipped", async ({ page }) => {
  await open(page, "play");
  await fromMenu(page, "Flip the board");
  await page.reload();
  await expect(page.locator(".near [data-pit=a]")).toBeVisible();
});

test("the computer answers once when its game is open in two tabs", async ({ page, context }) => {
  await interceptWorkers(page, { hold: true });
  await open(page, "play?level=1");
  await play(page, "F");
  await page.waitForFunction(() => window.heldMoves() > 0);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect.poll(() => storedMoves(page)).toEqual([expect.stringMatching(/^F[a-f]$/)]);
  const answered = await storedMoves(page);
  await page.evaluate(() => window.releaseReplies());
  await expect.poll(() => listedMoves(page)).toBe(answered[0]);
  await expectStored(page, answered);
});

test("with storage blocked the game plays on and says so", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  });
  await open(page, "play?opponent=human");
  await play(page, "Ff");
  await expect(page.locator(".banner")).toContainText("not being saved");
  expect(await listedMoves(page)).toBe("Ff");
});

test("with the database full a game is still kept, and the banner comes only when nothing has room", async ({ page }) => {
  await withFillableDatabase(page);
  await open(page, "play");
  await setDatabaseFull(page, true);
  await play(page, "Ff");
  await page.reload();
  await expectListed(page, "Ff");
  await expect(page.locator(".banner")).toHaveCount(0);
  await fillLocalStorage(page);
  await play(page, "C");
  await expect(page.locator(".banner")).toContainText("Your latest moves are not being saved: storage is full");
  await setDatabaseFull(page, false);
  await play(page, "b");
  await expect(page.locator(".banner")).toHaveCount(0);
  await expectStored(page, ["FfCb"]);
});

test("damaged and newer data is set aside, never overwritten", async ({ page }) => {
  const [newer, damaged] = ['{"version":99,"data":{"future":true}}', '{"version":1,"data":{"game":'];
  await open(page, "settings");
  await page.evaluate(
    ([newer, damaged]) => Object.assign(localStorage, { "oware.settings": newer, "oware.current": "x", "oware.game.x": damaged }),
    [newer, damaged],
  );
  await page.reload();
  await expect(page.locator(".banner")).toContainText("set aside");
  await page.getByLabel("Dark").check();
  await open(page, "play");
  await play(page, "F");
  expect(await page.evaluate(() => Object.values(localStorage))).toEqual(expect.arrayContaining([newer, damaged]));
});
