// Whole games through a real relay, and through stand-ins with the habits of public ones. crates/online tests what is believed, and in what order.

import { HOME, SOCKET_ERROR, action, exchange, expect, expectListed, expectPhase, invite, join, makeLink, resign, shared, test } from "./far-away.js";
import { expectAccessible } from "./fixtures.js";
import { DIST } from "./site.js";
import { button, downloaded, expectResult, pit, play, storedGames } from "./table.js";

test.use({ reducedMotion: "reduce" });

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
  await expect(guest.locator(".joining")).toContainText(/<b>Ama invites you.*You move second · .?5.?\smin each/);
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

  await resign(guest);
  for (const each of [page, guest, watcher]) await expectResult(each, "resignation", "0-0");
  await button(page, "Rematch").click();
  await button(guest, "Accept rematch").click();
  await exchange(guest, page, "", "B");
  await pit(guest, "C").click({ force: true });
  await expect(guest.locator(".notice")).toContainText("as soon as it is your turn");
  await play(page, "b");
  await expectListed(page, "BbC");
  await watcher.goto(link);
  await expectListed(watcher, "BbC");
  await guest.goto(link);
  await expectListed(guest, "BbC");
  const [first] = (await storedGames(guest)).filter(({ game }) => game.stop);
  expect([first.facts.players[0], first.tree.notes.length, await storedGames(watcher)]).toEqual(["<b>Ama", 4, []]);

  const posted = frames.filter(([kind]) => kind === "EVENT").map(([, event]) => event);
  expect(posted.length).toBeLessThan(20);
  expect(posted.every(({ tags }) => tags.some(([name]) => name === "expiration"))).toBe(true);
  // "Ama" can turn up by chance inside base64, so only a word that ends there counts.
  expect(JSON.stringify(frames)).not.toMatch(new RegExp(`Ama(?![A-Za-z0-9+/=])|${link.slice(-64)}`));
});

test("a game outlasts its relay, goes on by link, and moves to another device by a link but not in a backup", async ({ page, site, relay, device, problems }) => {
  problems.allow(SOCKET_ERROR);
  const [guest, newPhone] = [await device(), await device()];
  await join(guest, await invite(page, `${site}#/play?opponent=online`));
  await exchange(page, guest, "", "Ff");
  await expectPhase(guest, "playing");

  await relay.stop();
  await expectPhase(page, "offline");
  await play(page, "C");
  const { url } = await shared(page, () => button(page, "Send by link").click());
  await guest.goto(site + HOME);
  await action(guest, "paste").click();
  await guest.getByRole("dialog").getByRole("textbox").fill(`Your move: ${url}.`);
  await button(guest, "Open").click();
  await expectListed(guest, "FfC");
  await play(guest, "b");

  await page.goto(`${site}#/games`);
  await relay.start();
  await expect(page.locator("[data-game]")).toContainText("Your move");
  await expect(page).toHaveTitle(/^Your move/);
  const backup = await downloaded(page, () => button(page, "Save a backup").click());
  const secrets = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("private.key")).map((key) => localStorage[key]));
  expect([secrets.length, backup.text.includes(secrets[0])]).toEqual([1, false]);
  await newPhone.goto(`${site}#/games`);
  await newPhone.locator(".backup input[type=file]").setInputFiles({ name: backup.name, mimeType: "text/plain", buffer: Buffer.from(backup.text) });
  await newPhone.locator("[data-game] a").click();
  await expect(newPhone.locator(".notice")).toContainText("A backup cannot move for you");

  await page.goto(site + HOME);
  await button(page, "Use another device").click();
  await newPhone.goto(await makeLink(page));
  await action(newPhone, "collect").click();
  await expect(newPhone.locator("main [role=status]")).toContainText("Now on this device");
  await newPhone.goto(url);
  await exchange(newPhone, guest, "FfCb", "Aa");
});

test("a silent opponent can be claimed against, but not while we are the one cut off", async ({ page, site, relay, device, problems }) => {
  problems.allow(SOCKET_ERROR);
  await page.clock.install();
  const guest = await device();
  await join(guest, await invite(page, `${site}#/play?opponent=online&minutes=1`));
  await exchange(page, guest, "", "F");
  await expect(button(page, "Call off")).toBeVisible();
  await expect(page.locator(".notice")).not.toContainText("has not seen the game");
  await guest.close();
  await relay.stop();
  await expectPhase(page, "offline");
  await page.clock.fastForward("03:00");
  await relay.start();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator(".connection")).toContainText("Sent");
  await expect(button(page, "Claim the win")).toHaveCount(0);
  await page.clock.fastForward("01:00");
  await page.reload();
  await expect(page.locator(".connection")).toContainText("Sent");
  await page.evaluate(() => (location.hash = "#/learn"));
  await page.clock.fastForward("00:31");
  await page.locator(".toast").getByRole("button", { name: "Open" }).click();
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
  await expect(button(page, "Withdraw it")).toBeVisible();
  await page.reload();
  await page.getByRole("link", { name: "Play the computer meanwhile" }).click();
  await expect(pit(page, "A")).toBeVisible();
  const buttons = await Promise.all(takers.map((taker) => action(taker, "take").elementHandle()));
  await Promise.all(buttons.map((take) => take.evaluate((element) => element.click())));
  await page.locator(".toast").getByRole("button", { name: "Open" }).click();
  await expectPhase(page, "playing");
  const notices = () => Promise.all(takers.map(async (taker) => /Somebody else got the seat/.test(await taker.locator(".panel").textContent())));
  await expect.poll(async () => (await notices()).sort()).toEqual([false, true]);
  const [winner, loser] = (await notices())[0] ? takers.reverse() : takers;
  await exchange(winner, page, "", "Ff");
  await loser.goto(`${site}#/games`);
  await expect(button(loser, "Import")).toBeVisible();
  await expect.poll(async () => (await storedGames(loser)).map(({ facts }) => Boolean(facts.deleted))).toEqual([true]);
  await expect(loser.locator("[data-game]")).toHaveCount(0);
});

test("only relays that carry a message are chosen, behind a cache, and the game moves on when they fail", async ({ page, server, standIn, device }) => {
  const relays = await Promise.all([{ refusesWrites: "pow: 28 bits" }, { withholds: true }, { refusesReads: "auth-required: no" }, {}].map(standIn));
  const site = (await server({ folder: DIST, relays: relays.map(({ url }) => url), headers: { age: "3600" } })).url;
  const [link, guest] = [await invite(page, site + HOME), await device()];
  expect(new URLSearchParams(link.split("?")[1]).get("relays")).toBe(relays[3].url);
  await join(guest, link);
  await exchange(page, guest, "", "Ff");
  [relays[1].habits, relays[3].habits] = [{}, { refusesWrites: "blocked: go away" }];
  await exchange(page, guest, "Ff", "Cb");
  expect(relays.map(({ banned }) => banned.size)).toEqual([0, 0, 0, 0]);
});

test("a link's own relays are not contacted before a tap, and a cut or cancelled invitation says so", async ({ page, site, device }) => {
  const [link, guest] = [await invite(page, site + HOME), await device()];
  // No socket is ever opened to this address.
  await guest.addInitScript(() => {
    window.asked = [];
    window.WebSocket = new Proxy(WebSocket, {
      construct: (Socket, [url]) => (url.includes("unlisted") ? (window.asked.push(url), { close() {} }) : new Socket(url)),
    });
  });
  await guest.goto(link.replace("relays=", "relays=wss://unlisted.invalid+"));
  await expect(guest.locator(".unlisted")).toContainText("unlisted.invalid");
  await expect(guest.locator(".connection")).toContainText("Connected");
  expect(await guest.evaluate(() => window.asked)).toEqual([]);
  await button(guest, "Watch").click();
  await expect.poll(() => guest.evaluate(() => window.asked)).toEqual(["wss://unlisted.invalid/"]);

  await button(page, "Cancel the invitation").click();
  await expect(guest.locator(".notice")).toContainText("has been cancelled");
  await expect(action(guest, "join")).toHaveCount(0);
  await guest.goto(link.slice(0, -120));
  await expect(guest.getByRole("alert")).toContainText("cut off");
});

test("an early claim does not count, and deleting a running game asks first and resigns", async ({ page, site, device }) => {
  await page.clock.install();
  const guest = await device();
  await join(guest, await invite(page, `${site}${HOME}&minutes=10`));
  await expectPhase(page, "playing");
  await exchange(page, guest, "", "FfC");
  await expect(page.locator(".connection")).toContainText("Sent");
  await page.clock.fastForward("10:31");
  await button(page, "Claim the win").click();
  for (const each of [page, guest]) await expect(each.locator(".notice")).toContainText("came too early");
  await exchange(page, guest, "FfC", "b");

  await guest.goto(`${site}#/games`);
  await guest.locator("[data-game] button").first().click();
  await button(guest, "Delete").click();
  await button(guest, "Resign and delete").click();
  await expect(page.locator(".result")).toContainText("You win");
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
