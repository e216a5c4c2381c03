import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./fixtures.js";
import { dress } from "./scenes.js";
import { START, WHOLE_GAME, button, downloaded, expectFen, fenOf, newGame, open, play, storedMoves } from "./table.js";
import { fitsWidth } from "./teaching.js";

test.use({ reducedMotion: "reduce" });

const CASES = "crates/record/tests/cases";
const BACKUP = "tests/fixtures/v1/backup.json";
const DAY_MS = 24 * 60 * 60 * 1000;
const WHOLE_GAME_END = "2-1-0-2-0-2-0-3-2-2-2-0-5-27-S";

const rows = (page) => page.locator("[data-game]");
const report = (page) => page.locator(".import-report");
const toast = (page) => page.locator(".toast");
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const choose = (page, files) => page.locator(".backup input[type=file]").setInputFiles(files);
const rounds = (count) =>
  Array.from({ length: count }, (_, index) => `[South "Player ${index + 1}"]\n${WHOLE_GAME}\n`).join("\n");

/** Stores games as format 1 did, the first as the newest, and opens the list. */
async function withGames(page, games) {
  await open(page, "settings");
  await page.evaluate((games) => {
    games.forEach(({ moves, start, opponent = "human", side = "south", stop = null }, index) => {
      const game = { start, ending: "standard", moves, pass: 0, stop };
      const data = { revision: 1, updated: 1798180000000 - index, game, seating: { opponent, side } };
      localStorage[`oware.game.g${index}`] = JSON.stringify({ version: 1, data });
    });
  }, games.map((game) => ({ start: START, ...game })));
  await open(page, "games");
}

async function act(page, name, row = 0) {
  await rows(page).nth(row).getByRole("button").click();
  await page.getByRole("dialog").getByText(name, { exact: true }).click();
}

test("a game that is set aside is listed, and resumed", async ({ page }) => {
  await open(page, "games");
  await expect(page.getByText("No games yet")).toBeVisible();
  await expectAccessible(page);
  await open(page, "play?opponent=human");
  await play(page, "FfC");
  const fen = await fenOf(page);
  await newGame(page);
  await button(page, "Start").click();
  await open(page, "games");
  await expect(rows(page)).toHaveText([/South – North Unfinished · 2\smoves/]);
  await rows(page).getByRole("link").click();
  await expect(page.locator("main")).toHaveAttribute("data-route", "play");
  await expectFen(page, fen);
});

test("results are counted by level, and a game is replayed, reviewed and shared", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await withGames(page, [
    { moves: WHOLE_GAME, opponent: { computer: 3 }, side: "north" },
    { moves: WHOLE_GAME, opponent: { computer: 3 } },
    { moves: "Ff", opponent: { computer: 3 }, stop: { resignation: "south" } },
    { moves: "Ff", opponent: { computer: 7 }, stop: "agreement" },
    { moves: "Ff", opponent: { computer: 9 } },
  ]);
  await expect(rows(page).first()).toContainText(/You won.*27–5/);
  await expect(page.locator(".results td")).toHaveText(["1", "0", "2", "0", "1", "0"]);
  await expectAccessible(page);
  await act(page, "Replay");
  await expectFen(page, START);
  await page.keyboard.press("End");
  await expectFen(page, WHOLE_GAME_END);
  await page.goBack();
  await act(page, "Review this game");
  await expect(page.getByText(/\d+\sblunders?/).first()).toBeVisible({ timeout: 90_000 });
  await page.goBack();
  await act(page, "Share this game");
  await expect(toast(page)).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(new RegExp(`#/analysis\\?moves=${WHOLE_GAME}$`));
});

test("deleted games wait in the bin for 30 days, and deleting several asks first", async ({ page }) => {
  await page.clock.install();
  await withGames(page, [{ moves: "Ff" }, { moves: "Aa" }, { moves: "Bb" }]);
  await act(page, "Delete", 1);
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByRole("heading", { name: "Games", exact: true })).toBeFocused();
  await button(page, "Undo").click();
  await expect(rows(page)).toHaveCount(3);
  await button(page, "Delete these 3 games").click();
  await button(page, "Delete").click();
  await expect(page.getByText("No games yet")).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 29 * DAY_MS);
  await page.reload();
  await button(page, "Bin (3)").click();
  await expect(rows(page)).toHaveCount(3);
  await expectAccessible(page);
  await act(page, "Put back");
  await expect(rows(page)).toHaveCount(2);
  await page.clock.setSystemTime(Date.now() + 32 * DAY_MS);
  await page.reload();
  await expect.poll(() => storedMoves(page)).toEqual(["Ff"]);
});

test("a game is filed in a collection, and trying a move in it changes no date", async ({ page }) => {
  await withGames(page, [{ moves: "Ff" }, { moves: "Aa" }]);
  await act(page, "File in a collection", 1);
  await page.getByLabel("Name of the collection").fill(" Club  nights ");
  await page.keyboard.press("Enter");
  await button(page, "Club nights").click();
  await expect(rows(page)).toHaveText([/Club nights/]);
  const row = await rows(page).textContent();
  await act(page, "Replay");
  await play(page, "C");
  await page.goBack();
  await expect(rows(page)).toHaveText([row]);
});

test("every saved form of a record is read, and the bad ones are refused by name", async ({ page }) => {
  const cases = readFileSync(`${CASES}/expected.tsv`, "utf8").trim().split("\n").slice(1);
  await open(page, "games");
  await choose(page, cases.map((line) => `${CASES}/${line.split("\t")[0]}`));
  await expect(report(page).locator(".refused")).toHaveText([
    "illegal-move.ogn — Line 10, move 3 (“2. A”): that pit is empty.",
    /^not-a-game.txt — No game was found/,
  ]);
  await expectAccessible(page);
  await dress(page, "fr", "light");
  await expect(report(page)).toContainText("ce trou est vide");
  await page.keyboard.press("Escape");
  await expect(rows(page).filter({ hasText: "25–23" })).toHaveCount(1);
  await expect(rows(page).filter({ hasNotText: "5–27" })).toHaveCount(1);
});

test("a refusal is told in French at 320 px, and the text stays to be mended", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "games?lang=fr");
  await button(page, "Importer").click();
  const text = page.getByLabel("Collez ou saisissez une partie");
  await text.fill("1. A a\n2. A");
  await button(page, "Importer le texte").click();
  await expect(report(page)).toContainText(/Ligne 2, coup 3 .* ce trou est vide/);
  await expect(text).toHaveValue("1. A a\n2. A");
  await text.fill(`[South "<img src=x onerror=alert(1)>"]\n[North "${"N".repeat(300)}"]\n1. A a\n2. B`);
  await button(page, "Importer le texte").click();
  await expect(rows(page)).toContainText("<img src=x");
  expect(await fitsWidth(page)).toBe(true);
  await button(page, "Ouvrir").click();
  await expect(page.locator("main")).toHaveAttribute("data-route", "analysis");
});

test("a file is dropped, and a position pasted, anywhere on the page", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "games");
  const dataTransfer = await page.evaluateHandle((text) => {
    const carrier = new DataTransfer();
    carrier.items.add(new File([text], "club.ogn"));
    return carrier;
  }, rounds(2));
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(rows(page)).toHaveText([/Player 1/, /Player 2/]);
  await page.evaluate(() => navigator.clipboard.writeText("5,3S/1S,4,2S 20 22 N 31"));
  await page.keyboard.press("ControlOrMeta+v");
  await button(page, "Open").click();
  await expectFen(page, "1-0-0-0-0-2-3-0-0-0-0-0-20-22-N");
});

test("an exported game is already here when it comes back, and brings its new notes", async ({ page }) => {
  await withGames(page, [{ moves: "FfCb", opponent: { computer: 2 } }]);
  const played = await downloaded(page, () => act(page, "Export as an OGN file"));
  expect(played.name).toMatch(/^oware-2026-12-2\d\.ogn$/);
  expect(played.text).toMatch(/^\[Variant "Oware Abapa"\][^]*\[North "Computer, level 2"\][^]*1\. F f 2\. C b/);
  await choose(page, file("again.ogn", played.text));
  await expect(toast(page)).toContainText("No game added. 1 was already here.");
  await choose(page, file("noted.ogn", played.text.replace("2. C", "2. C {Bold}")));
  await expect(toast(page)).toContainText("1 game updated.");
  await expect(rows(page)).toHaveText([/Level 2/]);
});

test("a backup carries everything to another browser, and merges there", async ({ page, device }) => {
  await open(page, "games");
  await choose(page, BACKUP);
  await expect(toast(page)).toContainText("Backup restored. Its settings have replaced this device’s. 2 games added.");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  const backup = await downloaded(page, () => button(page, "Save a backup").click());
  const entries = (text) => Object.fromEntries(JSON.parse(text).data);
  const [saved, original] = [backup.text, readFileSync(BACKUP, "utf8")].map(entries);
  expect(Object.keys(saved)).toEqual(expect.arrayContaining(Object.keys(original)));
  for (const unreadable of ["game.6b2e4000aaaaaa", "aside.settings.1"]) expect(saved[unreadable]).toBe(original[unreadable]);

  const other = await device();
  await withGames(other, [{ moves: "Aa" }]);
  await choose(other, file(backup.name, backup.text.slice(0, -50)));
  await expect(report(other)).toContainText("This backup is damaged");
  await choose(other, file(backup.name, backup.text));
  await expect(rows(other)).toHaveCount(3);
  await open(other, "learn");
  await expect(other.getByText("2 of 12 lessons done")).toBeVisible();
});

test("the list follows another tab, whose moves survive a deletion and its undo", async ({ page, context }) => {
  await open(page, "games");
  const other = await context.newPage();
  await open(other, "play?opponent=human");
  await play(other, "Ff");
  await expect(rows(page)).toHaveText([/1\smove/]);
  await act(page, "Delete");
  await expect(rows(page)).toHaveCount(0);
  await play(other, "C");
  await expect(rows(page)).toHaveText([/2\smoves/]);
  await button(page, "Undo").click();
  await choose(page, file("other.txt", "1. A a"));
  await expect(rows(page)).toHaveText([/1\smove/, /2\smoves/]);
});

test("1,200 games are imported in slices, then paged, searched and exported", async ({ page }) => {
  await open(page, "games");
  await page.evaluate(() => {
    window.steps = new Set();
    const note = () => window.steps.add(document.querySelector("progress")?.value);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await choose(page, file("archive.ogn", rounds(1200)));
  await expect(page.getByText("Page 1 of 120")).toBeVisible({ timeout: 90_000 });
  expect(await page.evaluate(() => window.steps.size)).toBeGreaterThan(3);
  await page.reload();
  await button(page, "Older games").click();
  await expect(rows(page)).toHaveCount(10);
  await expect(rows(page).first()).toContainText("Player 11 ");
  await page.getByLabel("Search by player or event").fill("PLÁYER 49");
  await expect(page.getByText("Page 1 of 3")).toBeVisible();
  await button(page, "Older games").click();
  await expect(page.getByText("Page 2 of 3")).toBeVisible();
  await rows(page).first().getByRole("link").click();
  await page.goBack();
  await expect(page.getByText("Page 2 of 3")).toBeVisible();
  const { text } = await downloaded(page, () => button(page, "Export these 22 games").click());
  expect(text.match(/\[South "Player \d*49\d*"\]/g)).toHaveLength(22);
});

test("an import that fills storage stops and says so, games go on being kept, and room can be made", async ({ page, context, baseURL }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(baseURL).origin, quotaSize: 600_000 });
  await open(page, "games");
  const heavy = (_, number) => `[South "Player ${number}"]\n1. F f {${randomBytes(900).toString("base64")}} *\n`;
  await choose(page, file("club.ogn", Array.from({ length: 900 }, heavy).join("\n")));
  await expect(report(page)).toContainText(/[1-9]\d+ games added.*Storage is full/);
  await open(page, "play?opponent=human");
  await play(page, "FfC");
  await open(page, "games");
  await page.reload();
  await expect(rows(page).first()).toContainText("South – North");
  await page.getByRole("button", { name: /^Delete these/ }).click();
  await button(page, "Delete").click();
  await button(page, "Delete for good").click();
  await expect.poll(async () => (await storedMoves(page)).filter((moves) => moves === "Ff")).toEqual([]);
  await expect(page.locator(".pager")).toHaveCount(0);
});

test("a file past the size limit is refused", async ({ page }) => {
  await open(page, "games");
  await choose(page, file("huge.ogn", " ".repeat(10 * 2 ** 20 + 1)));
  await expect(report(page)).toContainText("larger than 10 MB");
});
