// Nam-Nam through a relay, and with no network at all.

import { action, expect, invite, join, test } from "./far-away.js";
import { DIST, offlineReady } from "./site.js";
import { board, button, exchangeMoves, expectFen, makeMove } from "./table.js";

test.use({ reducedMotion: "reduce" });

test("two friends online go on to the next round, where one owns a pit in the other row", async ({ page, site, device }) => {
  const guest = await device();
  await join(guest, await invite(page, `${site}#/play?opponent=online&rules=nam-nam&side=south&fen=0-0-0-1-3-0-1-0-2-0-1-0-20-20-S`, "Ama"));
  await expect(action(guest, "join")).toHaveCount(0);
  await expect(page.locator("[data-online]")).toHaveAttribute("data-online", "playing");
  await makeMove(page, "D");
  await expect(guest.locator("[data-ending]")).toContainText("Ama wins round 1");
  await button(page, "Next round").click();
  await expect(guest.locator(".result")).toContainText("Your opponent is ready for the next round.");
  await guest.locator(".result .primary").click();
  for (const player of [page, guest]) await expectFen(player, "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-7");
  await expect(guest.locator(".playable")).toHaveCount(5);
  await makeMove(guest, "d");
  await expect(board(page)).toHaveAttribute("data-fen", /-S-7$/);
  await makeMove(page, "a");
  await expectFen(guest, await board(page).getAttribute("data-fen"));
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit to Abapa, the top level plays Nam-Nam with the server gone", async ({ page, context, server, problems }) => {
    problems.allow(/\/packs\/|online\.json/);
    const site = await server({ folder: DIST });
    await page.goto(site.url);
    await offlineReady(page);
    await page.close();
    site.close();
    const tab = await context.newPage();
    await tab.goto(`${site.url}#/play?rules=nam-nam&level=10`);
    await expect(tab.locator(".notice")).toContainText("striped pits");
    await exchangeMoves(tab, "C");
  });
});
