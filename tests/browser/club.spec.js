import { action, begin, boardMenu, boards, nextRound, pairings, playRound, playRounds, result, shownStandings, standings } from "./club.js";
import { expect, test } from "./fixtures.js";
import { WHOLE_GAME, button, downloaded, expectFen, fenOf, makeMove, open, play } from "./table.js";

const toast = (page) => page.locator(".toast");
const chosen = (page) => page.locator('[data-result][aria-pressed="true"]');
const sharedLink = (page) => page.locator("[data-link]").getAttribute("data-link");

test("a pasted roster is played out, shared, exported and kept for a season", async ({ page, device }) => {
  await open(page, "club");
  await page.getByRole("link", { name: "New tournament" }).click();
  await page.getByRole("textbox", { name: "Players" }).fill("Class 5\nNo\tName\n1\tAma\n2\tama");
  await expect(page.locator(".roster-foot")).toContainText("Line 4: ama is already in the list");
  await expect(action(page, "start")).toBeDisabled();
  const windows1252 = Buffer.from("Nom;Classe\r\n=Ama;5\r\nKofi;5\r\nYaw;6\r\nZoé;6\r\n", "latin1");
  await page.locator("input[type=file]").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: windows1252 });
  await expect(page.locator(".roster-foot")).toContainText("4 players: =Ama · Kofi · Yaw · Zoé");
  await page.getByLabel("All-play-all").check();
  await action(page, "start").click();
  await expect(action(page, "next-round")).toBeDisabled();
  await playRounds(page, 3);
  const table = ["=Ama 3", "Kofi 2", "Yaw 1", "Zoé 0"];
  expect(await standings(page)).toEqual(table);

  const { text } = await downloaded(page, () => button(page, "Export CSV").click());
  expect(text).toMatch(/^\ufeffPlace,Player,Points,Head-to-head,Sonneborn-Berger,Round 1 opponent,.*\r\n1,'=Ama,3,,3,/);
  await button(page, "Share").click();
  const [parent, link] = [await device(), await sharedLink(page)];
  await parent.goto(link);
  await expect.poll(() => shownStandings(parent)).toEqual(table);
  await parent.goto(link.slice(0, -8));
  await expect(parent.getByRole("alert")).toContainText(/cut|damaged/);

  await open(page, "club?view=new");
  await action(page, "start").click();
  await expect(boards(page)).toHaveCount(2);
  await playRound(page);
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.getByRole("region", { name: "Season’s table" }).getByRole("row").nth(1).getByRole("cell")).toHaveText(["1", "=Ama", "2", "1", "4"]);
});

test("a correction and an undo outlast a reload, a second tab and an old backup", async ({ page, context, device }) => {
  await begin(page, "format=swiss&rounds=3&players=Ama,Esi,Kofi,Yaw");
  const other = await context.newPage();
  await open(other, "club");
  await result(boards(page).nth(0), "south").click();
  await result(boards(other).nth(1), "north").click();
  await expect(chosen(page)).toHaveCount(2);
  await nextRound(page);
  await result(boards(page).nth(0), "south").click();
  await expect.poll(() => pairings(other)).toEqual(await pairings(page));
  await open(other, "games");
  const backup = await downloaded(other, () => button(other, "Save a backup").click());
  const restore = async (tab) => {
    await open(tab, "games");
    await tab.locator("input[type=file]").last().setInputFiles({ name: backup.name, mimeType: "text/plain", buffer: Buffer.from(backup.text) });
    await expect(toast(tab)).toContainText("Backup restored");
    await open(tab, "club");
  };
  const backedUp = await standings(page);

  await button(page, "Undo").click();
  await button(page, "Previous round").click();
  await result(boards(page).nth(0), "draw").click();
  await page.reload();
  const corrected = await standings(page);
  expect(corrected.map((row) => row.split(" ")[1])).toEqual(["1", "0.5", "0.5", "0"]);
  await restore(other);
  expect(await standings(other)).toEqual(corrected);
  const newPhone = await device();
  await restore(newPhone);
  expect(await standings(newPhone)).toEqual(backedUp);

  await button(page, "More").click();
  await button(page, "Delete the tournament").click();
  await expect(other.getByRole("alert")).toContainText("not on this device");
  await toast(page).getByRole("button", { name: "Undo" }).click();
  expect(await standings(other)).toEqual(corrected);
});

test("players arrive, are kept apart and forfeit, until no pairing is left", async ({ page }) => {
  await begin(page, "format=swiss&rounds=5&players=Ama,Esi,Kofi");
  const [[south, north]] = await pairings(page);
  await action(page, "players").click();
  await page.getByLabel("Late entry").fill("Yaw");
  await page.keyboard.press("Enter");
  await expect(toast(page)).toContainText("who had the bye");
  await button(page, south).click();
  await page.getByLabel("Keep apart from").selectOption(north);
  await page.keyboard.press("Escape");
  await button(page, "Pair again").click();
  await expect(boards(page)).toHaveCount(2);
  expect((await pairings(page)).filter((two) => two.includes(south) && two.includes(north))).toEqual([]);

  const [[first, second], [, absent]] = await pairings(page);
  await boardMenu(page, 0);
  await page.getByRole("dialog").getByLabel(second, { exact: true }).fill("30");
  await button(page, "Save").click();
  await expect(boards(page).first().locator("[data-result]")).toHaveText([`${first}18`, "Draw", `${second}30`]);
  await boardMenu(page, 1, `${absent} did not come`);
  await nextRound(page);
  await playRound(page);
  await action(page, "next-round").click();
  await expect(page.getByRole("alert")).toHaveText("No pairing is possible unless some players meet again.");
  await button(page, "Finish here").click();
  await expect(page.getByRole("heading", { name: "Final standings" })).toBeVisible();
});

test("a knockout plays off a draw, follows a correction, and prints a page for each certificate", async ({ page }) => {
  await begin(page, "format=knockout&players=Ama,Esi,Kofi,Yaw");
  const [[south, north]] = await pairings(page);
  await result(boards(page).first(), "draw").click();
  await expect(boards(page).nth(1)).toHaveAttribute("data-south", north);
  await result(boards(page).nth(1), "south").click();
  await result(boards(page).nth(2), "south").click();
  await nextRound(page);
  await playRound(page);
  await button(page, "Previous round").click();
  await result(boards(page).first(), "south").click();
  await expect(toast(page)).toContainText("1 result was cleared");
  await button(page, "Next round").click();
  await expect.poll(async () => (await pairings(page)).flat()).toContain(south);
  await playRound(page);
  await action(page, "standings").click();
  await page.getByRole("link", { name: "Certificates" }).click();
  await expect(page.getByText("shared third place")).toHaveCount(2);
  expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(4);
});

test("a board is played on another device or this one, and its result comes back", async ({ page, device }) => {
  const finish = async (tab, address) => {
    await tab.goto(`${address}&moves=${WHOLE_GAME.slice(0, -2)}`);
    await makeMove(tab, WHOLE_GAME.at(-2));
    const fen = await fenOf(tab);
    await tab.goto(address);
    await expectFen(tab, fen);
    await play(tab, WHOLE_GAME.at(-1));
  };
  await begin(page, "format=swiss&players=Ama,Esi,Kofi,Yaw");
  const [[south, north]] = await pairings(page);
  await boardMenu(page, 0, "Play on another device");
  const tablet = await device();
  await finish(tablet, await sharedLink(page));
  await expect(tablet.locator("[data-ending]")).toContainText(`${north} wins`);
  await button(tablet, "Hand in the result").click();
  const handedIn = await sharedLink(tablet);
  await tablet.goto(handedIn);
  await expect(tablet.getByRole("alert")).toContainText("not in this browser");
  await page.goto(handedIn);
  await expect(chosen(page)).toHaveText(`${north}27`);

  await result(boards(page).first(), "south").click();
  await page.goto(handedIn);
  await expect(page.getByRole("alert")).toContainText(`You entered “${south} wins”, but the link says “${north} wins, 5–27”`);
  await button(page, "Keep mine").click();
  await expect(chosen(page)).toHaveText(south);

  await boardMenu(page, 1);
  await finish(page, await page.getByRole("link", { name: "Play on this device" }).evaluate((link) => link.href));
  await page.getByRole("link", { name: "Enter the result" }).click();
  await expect(action(page, "next-round")).toBeEnabled();
});

test("the clock for a wooden board adds, pauses, warns and runs on through a reload", async ({ page }) => {
  const [south, north] = ["south", "north"].map((side) => page.locator(`[data-clock=${side}]`));
  const at = (seconds) => page.clock.setFixedTime(1_800_000_000_000 + seconds * 1000);
  await page.addInitScript(() => Object.defineProperty(navigator, "wakeLock", { value: { request: async () => (window.isAwake = true) } }));
  await at(0);
  await open(page, "clock?minutes=1&increment=5");
  await north.click();
  await at(20);
  await south.click();
  await south.click();
  await expect(south).toContainText("0:45");
  await at(30);
  await page.reload();
  await expect(north).toContainText("0:50");
  expect(await page.evaluate(() => window.isAwake)).toBe(true);
  await button(page, "Pause").click();
  await at(300);
  await button(page, "Resume").click();
  await at(341);
  await expect(north).toHaveClass(/low/);
  await button(page, "Reset").click();
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await button(page, "Resume").click();
  await at(350);
  await expect(north).toContainText("0:00 Out of time");

  await button(page, "Times").click();
  await page.getByLabel("30 s a move").check();
  await button(page, "Set the clock").click();
  await south.click();
  await at(375);
  await expect(north).toContainText("0:05");
  await north.click();
  await expect(north).toContainText("0:30");
});
