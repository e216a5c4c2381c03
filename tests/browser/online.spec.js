// Whole games through a real relay. crates/online tests what is believed, and in what order.

import { startRelay } from "../../scripts/site/relay.js";
import { expectAccessible } from "./fixtures.js";
import { DIST, expect, test as base } from "./site.js";
import { button, downloaded, expectResult, listedMoves, pit, play, storedGames } from "./table.js";

const SOCKET_ERROR = /WebSocket connection to/;

const test = base.extend({
  relay: async ({ problems }, use) => {
    const relay = await startRelay();
    problems.allowOrigin(relay.url);
    await use(relay);
    await relay.stop();
  },
  site: async ({ server, relay }, use) => use((await server({ folder: DIST, relays: [relay.url] })).url),
});

test.use({ reducedMotion: "reduce" });

const action = (page, name) => page.locator(`[data-action=${name}]`);
const expectPhase = (page, phase) => expect(page.locator("[data-online]")).toHaveAttribute("data-online", phase);
const expectListed = (page, moves) => expect.poll(() => listedMoves(page), { timeout: 20_000 }).toBe(moves);

async function invite(page, address, name = "") {
  await page.goto(address);
  await page.getByLabel("Nickname").fill(name);
  await action(page, "invite").click();
  return page.locator("[data-invite]").getAttribute("data-invite");
}

async function join(page, link) {
  await page.goto(link);
  await action(page, "join").click();
}

/** Plays `letters` in turn, after the moves `before`. */
async function exchange(south, north, before, letters) {
  for (const [index, letter] of [...letters].entries()) {
    const mover = letter < "a" ? south : north;
    await expectListed(mover, before + letters.slice(0, index));
    await play(mover, letter);
  }
  for (const page of [south, north]) await expectListed(page, before + letters);
}

test("a timed game from invitation to rematch, with a watcher, a second tab and a wrong date", async ({ page, context, site, device }) => {
  const frames = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => frames.push(JSON.parse(payload))));
  await page.goto(`${site}#/play?opponent=online`);
  await expect(page.locator(".privacy")).toContainText("internet address");
  await expectAccessible(page);
  expect(frames).toEqual([]);
  const link = await invite(page, `${site}#/play?opponent=online&minutes=5&increment=3`, "<b>Ama");
  await expectPhase(page, "waiting");
  await button(page, "QR code").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.keyboard.press("Escape");

  const [guest, watcher] = [await device(), await device()];
  await guest.clock.install({ time: Date.now() + 3_600_000 });
  await guest.goto(link);
  await expect(guest.locator(".joining")).toContainText(/<b>Ama invites you.*You play North · Clock 5\+3/);
  await expectAccessible(guest);
  await action(guest, "join").click();
  await expectPhase(page, "playing");
  await expect(page).toHaveTitle(/^Your move/);
  await exchange(page, guest, "", "FfC");
  await pit(page, "a").click({ force: true });
  await expect(page.locator(".notice")).toContainText("opponent’s turn");
  await watcher.goto(link);
  await expectListed(watcher, "FfC");
  await expect(action(watcher, "join")).toHaveCount(0);
  await expect(watcher.locator(".toast")).toContainText("internet address");
  await button(watcher, "OK").click();

  await button(page, "Take back").click();
  await expect(guest.locator(".tools")).toBeInViewport({ ratio: 1 });
  await button(guest, "Accept").click();
  await guest.reload();
  const other = await context.newPage();
  await other.goto(page.url());
  await exchange(other, guest, "Ff", "Aa");
  await expectListed(page, "FfAa");
  await other.close();
  await watcher.goto(`${link}&lang=fr`);
  await expect(watcher.locator(".connection")).toContainText("Vous regardez");
  await expect(watcher.locator(".toast")).toHaveCount(0);
  await button(guest, "Say").click();
  await button(guest, "Good game!").click();
  await expect(watcher.locator(".said")).toContainText("Belle partie");

  await button(guest, "Resign").click();
  await guest.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  for (const each of [page, guest, watcher]) await expectResult(each, "resignation", "0-0");
  await button(page, "Rematch").click();
  await button(guest, "Accept rematch").click();
  await exchange(guest, page, "", "Bb");
  const [first] = (await storedGames(guest)).filter(({ game }) => game.stop);
  expect([first.facts.players[0], first.tree.notes.length, await storedGames(watcher)]).toEqual(["<b>Ama", 4, []]);

  const posted = frames.filter(([kind]) => kind === "EVENT").map(([, event]) => event);
  expect(posted.length).toBeLessThan(16);
  expect(posted.every(({ tags }) => tags.some(([name]) => name === "expiration"))).toBe(true);
  // "Ama" can turn up by chance inside base64, so only a word that ends there counts.
  expect(JSON.stringify(frames)).not.toMatch(new RegExp(`Ama(?![A-Za-z0-9+/=])|${link.slice(-64)}`));
});

test("a game outlasts its relay, goes on by link, and moves to another device in a backup", async ({ page, site, relay, device, problems }) => {
  problems.allow(SOCKET_ERROR);
  const [guest, newPhone] = [await device(), await device()];
  await join(guest, await invite(page, `${site}#/play?opponent=online`));
  await exchange(page, guest, "", "Ff");
  await expectPhase(guest, "playing");

  await relay.stop();
  await expectPhase(page, "offline");
  await play(page, "C");
  await page.evaluate(() => (navigator.share = async ({ url }) => (window.sent = url)));
  await button(page, "Send by link").click();
  await guest.goto(await page.evaluate(() => window.sent));
  await expectListed(guest, "FfC");
  await play(guest, "b");

  await page.goto(`${site}#/games`);
  await relay.start();
  await expect(page.locator("[data-game]")).toContainText("Your move");
  await expect(page).toHaveTitle(/^Your move/);
  const backup = await downloaded(page, () => button(page, "Save a backup").click());
  await page.close();
  await newPhone.goto(`${site}#/games`);
  await newPhone.locator(".backup input[type=file]").setInputFiles({ name: backup.name, mimeType: "text/plain", buffer: Buffer.from(backup.text) });
  await newPhone.locator("[data-game] a").click();
  await exchange(newPhone, guest, "FfCb", "Aa");
});

test("a silent opponent can be claimed against, but not while we are the one cut off", async ({ page, site, relay, device, problems }) => {
  problems.allow(SOCKET_ERROR);
  await page.clock.install();
  const guest = await device();
  await join(guest, await invite(page, `${site}#/play?opponent=online&minutes=1`));
  await exchange(page, guest, "", "F");
  await guest.close();
  await relay.stop();
  await expectPhase(page, "offline");
  await page.clock.fastForward("03:00");
  await relay.start();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator(".connection")).toContainText("Sent");
  await expect(button(page, "Claim the win")).toHaveCount(0);
  await page.clock.fastForward("01:31");
  await button(page, "Claim the win").click();
  await expectResult(page, "time", "0-0");
  await expect(page.locator(".result")).toContainText("You win!");
});

test("of two who take one public offer, one plays and the other is told", async ({ page, site, device }) => {
  const takers = [await device(), await device()];
  for (const each of [page, ...takers]) {
    await each.goto(`${site}#/play?opponent=online&side=north`);
    await action(each, "find").click();
    await expect(each.locator(".lobby")).toContainText("Nobody else is looking");
  }
  await action(page, "offer").click();
  await page.getByRole("link", { name: "Play the computer meanwhile" }).click();
  await expect(pit(page, "A")).toBeVisible();
  const buttons = await Promise.all(takers.map((taker) => action(taker, "take").elementHandle()));
  await Promise.all(buttons.map((take) => take.evaluate((element) => element.click())));
  await page.locator(".toast").getByRole("button", { name: "Open" }).click();
  await expectPhase(page, "playing");
  const notices = () => Promise.all(takers.map(async (taker) => /Somebody else got the seat/.test(await taker.locator(".panel").textContent())));
  await expect.poll(async () => (await notices()).sort()).toEqual([false, true]);
  await exchange(takers[(await notices()).indexOf(false)], page, "", "Ff");
});

test("relays are changed and tested in Settings, and an empty list hides online play", async ({ page, site, relay, server }) => {
  await page.goto(`${site}#/settings`);
  await page.getByLabel("Relays, one per line").fill("http://example.org");
  await expect(page.getByText("is not a relay’s address")).toBeVisible();
  await button(page, "Use this site’s").click();
  await action(page, "test-relays").click();
  await expect(page.locator(".relay-results")).toHaveText(`${relay.url}: works`);

  await page.goto(`${(await server({ folder: DIST, relays: [] })).url}#/play?opponent=online`);
  await expect(page.getByRole("alert")).toContainText("does not offer online play");
});
