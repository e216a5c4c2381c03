// Two friends who send each other the game's link. crates/session tests the rules of it.

import { expect, test as base } from "./fixtures.js";
import { button, expectResult, fromMenu, listedMoves, open, pit, play, storedMoves } from "./table.js";

const test = base.extend({
  friend: async ({ device }, use) => use(await device()),
});

async function link(from) {
  await from.evaluate(() => (navigator.share = async ({ url }) => (window.sent = url)));
  await button(from, "Send").click();
  return from.evaluate(() => window.sent);
}

const expectListed = (page, moves) => expect.poll(() => listedMoves(page)).toBe(moves);

test("each friend keeps their seat and one game, whichever link they open", async ({ page, friend }) => {
  await open(page, "play?opponent=link");
  await play(page, "F");
  await pit(page, "a").click({ force: true });
  await expect(page.locator(".notice")).toContainText("your friend’s turn");
  const own = await link(page);
  await friend.goto(page.url());
  await expect(friend.locator(".near [data-pit=f]")).toBeVisible();
  await play(friend, "f");
  for (const address of [own, friend.url(), await link(friend), own]) {
    await page.goto(address);
    await expect(page).toHaveURL(/side=south/);
    await expect(page.locator(".near [data-pit=F]")).toBeVisible();
  }
  await expectListed(page, "Ff");
  await expect.poll(() => storedMoves(page)).toEqual(["Ff"]);
});

test("taking back and counting need the friend's consent", async ({ page, friend }) => {
  await open(page, "play?opponent=link");
  await play(page, "F");
  await friend.goto(await link(page));
  await button(page, "Undo").click();
  await expectListed(page, "F");
  await friend.goto(await link(page));
  await expect(friend.locator(".notice")).toContainText("asks to take their move back");
  await button(friend, "Accept").click();
  await page.goto(await link(friend));
  await expectListed(page, "");

  await play(page, "C");
  await fromMenu(page, "End and count");
  await button(page, "Offer to stop").click();
  await friend.goto(await link(page));
  await button(friend, "Accept").click();
  await expectResult(friend, "agreement", "23-25");
  await page.goto(await link(friend));
  await expectResult(page, "agreement", "23-25");
});
