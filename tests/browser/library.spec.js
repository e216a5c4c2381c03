// Copies of a game meeting, damaged storage, and several players on one device.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./fixtures.js";
import { comment, copied, publish } from "./study.js";
import { button, downloaded, fromMenu, newGame, open, play, storedGames, storedMoves } from "./table.js";

test.use({ reducedMotion: "reduce" });

const CLUB_FILE = '[Event "Cup"]\n[South "N’Diaye"]\n[North "Kofi"]\n1. F f {Bold} *\n\n[South "Esi"]\n[North "Yaw"]\n[Result "27-21"]\n[Termination "declared"]\n27-21\n';

const rows = (page) => page.locator("[data-game]");
const toast = (page) => page.locator(".toast");
const choose = (page, text) =>
  page.locator(".backup input[type=file]").setInputFiles({ name: "file.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
const backUp = async (page) => (await downloaded(page, () => button(page, "Save a backup").click())).text;
const named = (page, applied) => page.locator(`.last-import [data-applied=${applied}] li`);

async function withClubFile(page) {
  await open(page, "games");
  await choose(page, CLUB_FILE);
  await expect(rows(page)).toHaveText([/N’Diaye – Kofi/, /Esi wins.*27–21/]);
  return `analysis?game=${await rows(page).first().getAttribute("data-game")}`;
}

/** `null` removes a key. */
const setStored = (page, texts) =>
  page.evaluate(async (texts) => {
    const database = await new Promise((resolve) => (indexedDB.open("oware.library").onsuccess = ({ target }) => resolve(target.result)));
    const table = database.transaction("texts", "readwrite").objectStore("texts");
    for (const [key, text] of Object.entries(texts)) text === null ? table.delete(key) : table.put(text, key);
    await new Promise((resolve) => (table.transaction.oncomplete = resolve));
    database.close();
  }, texts);

test("a correction outlasts old copies, reaches another device by name, and can be undone there", async ({ page, device }) => {
  const game = await withClubFile(page);
  await page.getByLabel("Search by player or event").fill("ndiaye");
  await expect(rows(page)).toHaveCount(1);
  const earlier = await backUp(page);
  await open(page, game);
  await comment(page, "Rash");
  await open(page, "games");
  await rows(page).last().getByRole("button").click();
  await button(page, "Delete").click();
  await expect(rows(page)).toHaveCount(1);
  const later = await backUp(page);
  await choose(page, earlier);
  await expect(toast(page)).toContainText("1 was already here, in a later version. 1 that you had deleted stays deleted.");
  await button(page, "Bring back the deleted games").click();
  await expect(rows(page)).toHaveCount(2);

  const other = await device();
  await withClubFile(other);
  await choose(other, later);
  await expect(named(other, "updated")).toHaveText(["N’Diaye – Kofi · Cup"]);
  await expect(named(other, "binned")).toHaveText(["Esi – Yaw"]);
  await expect(rows(other)).toHaveCount(1);
  expect(JSON.stringify(await storedGames(other))).toMatch(/^(?!.*Bold).*Rash/);
  await other.reload();
  await expect(named(other, "binned")).toHaveText(["Esi – Yaw"]);
  await button(other, "Undo the restore").click();
  await expect(rows(other)).toHaveCount(2);
  expect(JSON.stringify(await storedGames(other))).toMatch(/^(?!.*Rash).*Bold/);
});

test("a link shared again corrects the reader's copy, and a clash is theirs to settle", async ({ page, context, device }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, await withClubFile(page));
  const share = async (note) => {
    await comment(page, note);
    await publish(page, "Share a link");
    return copied(page);
  };
  const notes = async (tab) => (await storedGames(tab)).flatMap(({ tree }) => tree.notes ?? []).map(([, { comment }]) => comment);
  const reader = await device();
  await withClubFile(reader);
  await reader.goto(await share("Rash"));
  await expect(toast(reader)).toContainText("has been updated from the link");
  await reader.reload();
  expect(await notes(reader)).toEqual(["Rash"]);
  await comment(reader, "Mine");
  await reader.goto(await share("Theirs"));
  await button(reader, "Choose a version").click();
  await expect(reader.locator(".version")).toHaveCount(2);
  await button(reader, "Theirs").click();
  await expect.poll(() => notes(reader)).toEqual(["Theirs"]);
  await expect(button(reader, "Choose a version")).toHaveCount(0);
});

test("a form open in one tab erases nothing that another has saved", async ({ page, context }) => {
  const game = await withClubFile(page);
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await open(tab, game);
    await fromMenu(tab, "Players, event and result");
  }
  await other.getByLabel("North", { exact: true }).fill("Kwame");
  await other.getByLabel("Event", { exact: true }).fill("League");
  await button(other, "Done").click();
  await expect(page.locator("main")).toContainText("Kwame");
  await page.getByLabel("North", { exact: true }).fill("Kojo");
  await button(page, "Done").click();
  await button(other, "Choose a version").click();
  await expect(other.locator(".version")).toHaveText(["Kojo", "Kwame"]);
  expect((await storedGames(page)).flatMap(({ facts }) => facts.tags ?? [])).toEqual([["Event", "League"]]);
});

test("a stopped restore says so", async ({ page }) => {
  await withClubFile(page);
  const backup = JSON.parse(await backUp(page));
  const [key, text] = backup.data.find(([key]) => key.startsWith("game."));
  backup.data = Array.from({ length: 5000 }, (_, number) => [key + number, text.replace(key.slice(5), `$&${number}`)]);
  await choose(page, JSON.stringify(backup));
  await button(page, "Stop").click();
  await expect(page.locator(".import-report .summary")).toHaveText(/^The restore was stopped before the end\. (No game|[\d,]+ games?) added\.$/);
});

test("an import that a reload cuts short says so, and can be undone", async ({ page }) => {
  await open(page, "games");
  await choose(page, Array.from({ length: 1900 }, (_, round) => `[Round "${round}"]\n1. F f *\n`).join("\n"));
  await page.waitForFunction(() => sessionStorage["oware.last-import"]);
  await page.reload();
  await expect(page.locator(".import-report .summary")).toContainText("The import was stopped before the end.");
  await page.keyboard.press("Escape");
  await expect(button(page, "Undo the import")).toBeVisible();
});

test("a damaged catalogue is rebuilt, and a damaged game is owned up to and mended", async ({ page }) => {
  const game = await withClubFile(page);
  const backup = await backUp(page);
  await setStored(page, { catalogue: null, "catalogue.0": null });
  await page.reload();
  await expect(rows(page)).toHaveCount(2);
  await setStored(page, { [`game.${game.split("=")[1]}`]: '{"version":9,"page":0,"data":{}}' });
  await page.reload();
  await expect(page.getByText("1 game is damaged or comes from a newer version")).toBeVisible();
  await choose(page, backup);
  await expect(rows(page)).toHaveCount(2);
  await expect(page.getByText("1 game is damaged")).toHaveCount(0);
});

test("a library in format 2 is listed, searched and edited", async ({ page }) => {
  const [game, id] = [readFileSync("tests/fixtures/v2/game.json", "utf8").replace("{", '{"page":0,'), "6b2f8a10a1b2c3d4"];
  await open(page, "games");
  await expect(page.locator(".no-games")).toBeVisible();
  await setStored(page, { [`game.${id}`]: game, catalogue: "1", "catalogue.0": `1a2b3c4d5e62000000001234567890123${id}\tOpenings\tequipe d'awale club night\n` });
  await page.reload();
  await expect(button(page, "Openings")).toBeVisible();
  await open(page, "games?view=report");
  await button(page, "This is me").click();
  await expect(page.getByRole("switch", { name: "Équipe d'Awalé" })).toBeVisible();
  // Format 2 kept the apostrophe, so only the rebuilt summary has this.
  await open(page, "games?search=dawale");
  await expect(page.getByLabel("Search by player or event")).toHaveValue("dawale");
  await expect(rows(page)).toHaveCount(1);
  await open(page, `analysis?game=${id}`);
  await comment(page, "Still here");
  await expect.poll(async () => JSON.stringify(await storedGames(page))).toMatch(/Club night.*Still here/);

  // A tab of that release sets aside what it cannot read, and saves its own copy.
  const [newer] = await storedGames(page);
  await open(page, "settings");
  await setStored(page, { [`aside.game.${id}.1f`]: JSON.stringify({ version: 3, data: { ...newer, game: undefined } }), [`game.${id}`]: game });
  await open(page, `analysis?game=${id}`);
  await expect(page.locator(".tree")).toContainText("Still here");
});

test("once the browser has cleared the site, no empty file is saved", async ({ page, context, baseURL }) => {
  await withClubFile(page);
  page.on("download", () => expect("a download").toBe("none"));
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(baseURL).origin, storageTypes: "all" });
  await button(page, "Export these 2 games").click();
  await expect(toast(page)).toContainText("Nothing was exported");
  await button(page, "Save a backup").click();
  await expect(toast(page)).toContainText("No backup was saved: the browser has erased");
  await expect(rows(page)).toHaveCount(0);
});

test("a transaction that the browser breaks off is tried again, and never called a full disk", async ({ page }) => {
  await page.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      if (args[1].startsWith("game.") && window.aborts-- > 0) request.onsuccess = () => this.transaction.abort();
      return request;
    };
  });
  await open(page, "games");
  await page.evaluate(() => (window.aborts = 1));
  await choose(page, "1. A a");
  await expect(rows(page)).toHaveCount(1);
  await page.evaluate(() => (window.aborts = Infinity));
  await choose(page, "1. B b");
  await expect(page.locator(".import-report .refused")).toContainText("The browser broke off");
});

test("each player of a device has their own games and settings, and a backup holds them all", async ({ page, device }) => {
  const switchTo = async (tab, name) => {
    await tab.locator(".player-switch").click();
    await Promise.all([tab.waitForEvent("load"), button(tab, name).click()]);
  };
  await withClubFile(page);
  await button(page, "Add a player").click();
  for (const name of ["Ama", "Kofi"]) {
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.keyboard.press("Enter");
  }
  await expect(page.locator(".player-tile")).toHaveText(["Ama", "Kofi"]);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await switchTo(page, "Kofi");
  await open(page, "settings");
  await page.getByLabel("Dark").check();
  await open(page, "play?opponent=human");
  await play(page, "Aa");
  await newGame(page, "Friend here");
  await button(page, "Ama").click();
  await button(page, "Start").click();
  await play(page, "Bb");
  await open(page, "games");
  await expect(rows(page)).toHaveText([/Kofi – Ama/, /South – North/]);

  const other = await device();
  await open(other, "games");
  await choose(other, await backUp(page));
  await expect(rows(other)).toHaveText([/Kofi – Ama/, /N’Diaye/, /Esi/]);
  await expect(other.locator("html")).not.toHaveAttribute("data-theme", "dark");
  await switchTo(other, "Kofi");
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");

  await switchTo(other, "Ama");
  await open(other, "games?show=players");
  for (const name of ["Edit Kofi", "Remove", "Delete for good", "Delete for good"]) await button(other, name).click();
  await expect(other.getByText("Sharing this device?")).toBeVisible();
  expect(await storedMoves(other)).toEqual(["", "Bb", "Ff"]);
  expect(await other.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("oware.player.")))).toEqual([]);
});
