// Friends, through a real relay. crates/online tests what is believed, and in what order.

import { HOME, action, exchange, expect, expectListed, expectPhase, invite, join, makeLink, resign, shared, test } from "./far-away.js";
import { expectAccessible } from "./fixtures.js";
import { DIST } from "./site.js";
import { button, expectResult, play, storedGames } from "./table.js";

test.use({ reducedMotion: "reduce" });

const friends = (page) => page.locator(".friends li");

async function befriend(page, other, site) {
  await page.goto(site + HOME);
  await action(page, "add-friend").click();
  await page.getByRole("dialog").getByLabel("Nickname").fill("Ama");
  await other.goto(await makeLink(page));
  await expect(other.locator("main h2")).toContainText(/Ama.? would like to be your friend/);
  await other.getByLabel("Nickname").fill("Kofi");
  await action(other, "befriend").click();
  await expect(friends(page)).toContainText(/Kofi.*No games yet/);
  await expect(friends(other)).toContainText(/Ama.*No games yet/);
}

test("a challenge waits for a friend, the app opens on it, and either can remove the other", async ({ page, site, device }) => {
  const kofi = await device();
  await kofi.addInitScript(() => (navigator.setAppBadge = async (count) => void (window.badge = count)));
  await befriend(page, kofi, site);
  await expectAccessible(page);
  await kofi.goto("about:blank");
  await action(page, "challenge").click();
  await play(page, "F");
  await expect(page.locator(".notice")).toContainText("Your challenge waits for");
  await expect(page.locator(".connection")).toContainText("Waiting");
  await page.goto("about:blank");

  await kofi.goto(site);
  await expect(kofi.locator(".joining")).toContainText(/Ama.? challenges you/);
  expect(await kofi.evaluate(() => window.badge)).toBe(1);
  await action(kofi, "join").click();
  await expectListed(kofi, "F");
  await play(kofi, "f");
  await expect(kofi.locator(".connection")).toContainText("Sent");
  expect(await kofi.evaluate(() => window.badge)).toBe(0);
  const reminder = await shared(kofi, () => button(kofi, "Remind").click());
  expect(reminder.text).toContain("your move");

  await page.goto(site);
  await expectListed(page, "Ff");
  await resign(page);
  await expect(kofi.locator(".result .match")).toContainText(/You .?1.?, .*Ama.* .?0/);
  await kofi.goto(site + HOME);
  await page.goto(site + HOME);
  await action(kofi, "challenge").click();
  await expect(friends(page)).toContainText("Challenges you");
  await friends(page).getByRole("link", { name: "Play" }).click();
  await button(page, "Not now").click();
  await expect(kofi.locator(".notice")).toContainText("declined");

  await friends(page).getByRole("button", { name: /More about/ }).click();
  await button(page, "Remove").click();
  await button(page, "Remove").click();
  await expect(friends(page)).toHaveCount(0);
  await kofi.goto(site + HOME);
  await expect(friends(kofi)).toContainText("no longer your friend");
});

test("two who have played become friends, and one lets the other back in on a new phone", async ({ page, server, standIn, device }) => {
  const relay = await standIn();
  const site = (await server({ folder: DIST, relays: [relay.url] })).url;
  const [lost, found] = [await device(), await device()];
  await join(lost, await invite(page, site + HOME, "Ama"), "Kofi");
  await exchange(page, lost, "", "Ff");
  await resign(page);
  await button(page, "Keep as a friend").click();
  await button(lost, "Be friends").click();
  await expect(page.locator(".result .match")).toContainText(/You .?0.?, .*Kofi.* .?1/);
  await page.goto(site + HOME);
  await action(page, "challenge").click();
  await lost.locator(".toast").getByRole("button", { name: "Open" }).click();
  await action(lost, "join").click();
  await exchange(page, lost, "", "BbC");

  // What relays store ties nothing together: no key is seen under two topics.
  const places = [...relay.events.values()].map(({ pubkey }) => pubkey);
  expect([places.length, new Set(places).size]).toEqual([6, 6]);

  await page.goto(site + HOME);
  await friends(page).getByRole("button", { name: /More about/ }).click();
  await button(page, "Let them back in").click();
  const link = await makeLink(page);
  await found.goto(link);
  await action(found, "collect").click();
  await expect(found.locator("main [role=status]")).toContainText(/Friends: .?1.?\. Games: .?2/);
  await expect(page.getByRole("dialog")).toContainText("has been opened");
  await found.getByRole("link", { name: "Continue" }).click();
  await expect(friends(found)).toContainText(/Your move.*You .?1/);
  await friends(found).getByRole("link", { name: "Play" }).click();
  await page.keyboard.press("Escape");
  await friends(page).getByRole("link", { name: "Open" }).click();
  await exchange(page, found, "BbC", "aA");
  expect((await storedGames(found)).length).toBe(2);
  await expect(lost.locator(".notice")).toContainText("on another device");

  await lost.goto(link);
  await action(lost, "collect").click();
  await expect(lost.locator("main [role=status]")).toContainText("already been used");
  await resign(found);
  await expectResult(page, "resignation", "0-0");
  await expectPhase(page, "over");
});
