import { startRelay } from "../../scripts/site/relay.js";
import { DIST, expect, test } from "./site.js";
import { editMove, outline, reviewDone } from "./study.js";
import { WHOLE_GAME, button, expectFen, fenOf, fromMenu, interceptWorkers, open, pit, storedGames, withSettings } from "./table.js";

test.beforeEach(({ page }) => withSettings(page, { pace: 0 }));

const MOVES = WHOLE_GAME.slice(0, 16);

test("a review opens on the turning point, says the same each time, is stored, and can be written in", async ({ page, context }) => {
  await interceptWorkers(page);
  await page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: Number(sessionStorage.processors ?? 3) }));
  await open(page, `analysis?moves=${MOVES}&review=1`);
  await reviewDone(page);
  expect(await page.evaluate(() => window.workers.length)).toBe(3);
  await expect(page.locator(".finding")).toContainText(/is an? (mistake|blunder) by (South|North)\. .+\./);
  await expect(page.locator(".accuracies strong")).toHaveText([/^\d+% accuracy$/, /^\d+% accuracy$/]);
  const verdicts = () => page.locator(".review").innerHTML();
  const [first, before] = [await verdicts(), await fenOf(page)];

  await page.evaluate(() => (sessionStorage.processors = 1));
  await page.reload();
  await reviewDone(page);
  expect(await verdicts()).toBe(first);
  await fromMenu(page, "Save in Games");
  await expect.poll(async () => (await storedGames(page))[0]?.review.moves).toBe(MOVES);
  await context.route("**/engine-worker.js*", () => {});
  await page.reload();
  await reviewDone(page);
  expect(await verdicts()).toBe(first);

  await page.getByRole("button", { name: "Turning point" }).click();
  await button(page, "Show me").click();
  await expect.poll(() => fenOf(page)).not.toBe(before);
  await expect(page.locator(".variation")).toHaveCount(0);
  await button(page, "Write into the game").click();
  await expect.poll(() => outline(page)).toMatch(/\? \{.+?\} \(\d+/);
  await button(page, "Undo").click();
  await expect(page.locator(".variation")).toHaveCount(0);
  await page.getByRole("button", { name: "Turning point" }).click();
  await page.getByRole("link", { name: "Play it again" }).click();
  await expect(page.locator("main")).toHaveAttribute("data-route", "play");
  await expectFen(page, before);
});

test("a review shows its progress and can be cancelled", async ({ page, context }) => {
  await context.route("**/engine-worker.js*", () => {});
  await open(page, `analysis?moves=${WHOLE_GAME}&review=1`);
  await expect(page.getByRole("progressbar")).toHaveAttribute("max", "57");
  await button(page, "Cancel").click();
  await expect(button(page, "Review this game")).toBeVisible();
});

test("a mistake is asked with its answer hidden, refuted when missed, and asked again the next day", async ({ page }) => {
  // F wins at once, and A throws the win away.
  const fen = "1-0-0-0-0-4-1-3-1-2-0-0-20-16-S";
  const stage = page.locator(".mistakes");
  await open(page, `analysis?fen=${fen}&moves=A&review=1`);
  await reviewDone(page);
  await page.getByRole("button", { name: "Practise as South" }).click();
  await expect(stage).toContainText("Find a better move");
  await expect(page.locator(".pit.good")).toHaveCount(0);
  await pit(page, "A").click();
  await expect(stage).toHaveAttribute("data-state", "wrong");
  await expect(page.locator("[data-fen]")).not.toHaveAttribute("data-fen", /^0-1-0-0-0-4-1-3-1-2-0-0-/);
  await button(page, "Try again").click();
  await pit(page, "F").click();
  await expect(stage).toContainText("F is the best move. This one comes back tomorrow.");

  await open(page, "analysis?practice=due");
  await expect(page.locator(".mistakes-done")).toContainText("Nothing more is due until tomorrow");
  await page.clock.setSystemTime(Date.now() + 24 * 3600 * 1000);
  await page.reload();
  await expectFen(page, fen);
  await pit(page, "F").click();
  await expect(stage).toContainText("comes back in 3 days");
});

test("an online game under way gets no engine, review or book", async ({ page, device, server, problems }) => {
  const [relay, guest] = [await startRelay(), await device()];
  try {
    problems.allowOrigin(relay.url);
    const site = (await server({ folder: DIST, relays: [relay.url] })).url;
    await interceptWorkers(page);
    await page.goto(`${site}#/play?opponent=online`);
    await page.locator("[data-action=invite]").click();
    await guest.goto(await page.locator("[data-invite]").getAttribute("data-invite"));
    await guest.locator("[data-action=join]").click();
    await expect(page.locator("[data-online]")).toHaveAttribute("data-online", "playing");
    await pit(page, "F").click();
    await expect.poll(async () => (await storedGames(page))[0]?.game.moves).toBe("F");
    await page.goto(`${site}#/analysis?game=${(await storedGames(page))[0].id}&review=1&panel=openings`);
    await expect(page.getByText("off until this online game is over")).toBeVisible();
    await expect(page.locator(".engine, .review, .explorer, .chances svg")).toHaveCount(0);
    await editMove(page, "Delete from here");
    await expect(page).toHaveURL(/engine=off/);
    await expect(page.locator(".engine, .explorer")).toHaveCount(0);
    expect(await page.evaluate(() => window.workers.length)).toBe(0);
    await page.goto("about:blank");
  } finally {
    await guest.close();
    await relay.stop();
  }
});
