import { expect, test } from "./fixtures.js";
import { WHOLE_GAME, button, doubleTap, expectFen, fenOf, fromMenu, listedMoves, newGame, open, pit, play, storedGames, withSettings } from "./table.js";

const notice = (page) => page.locator(".notice");
const result = (page) => page.locator(".result");
const GIVEAWAY = "2-1-0-3-0-5-3-0-6-4-5-3-8-8-S";

test.describe("a newcomer", () => {
  test.beforeEach(({ page }) => withSettings(page, { pace: 0 }));

  test("gets the first tip with nothing more downloaded, once, and can turn tips off", async ({ page, context }) => {
    let release;
    const isReleased = new Promise((resolve) => (release = resolve));
    await context.route("**/*-rest.ftl", (route) => isReleased.then(() => route.continue()));
    await open(page, "play");
    await play(page, "C");
    await expect(notice(page)).toContainText("You sowed 4 seeds");
    await expect(page.locator(".pit.focus")).toHaveAttribute("data-pit", "a");
    release();
    await expect.poll(() => listedMoves(page)).toHaveLength(2);
    // Unless the reply has brought a new tip, the words stay, and so does the ring that they speak of.
    if ((await notice(page).textContent()).includes("ringed pit")) await expect(pit(page, "a")).toHaveClass(/focus/);
    await button(page, "Undo").click();
    await play(page, "D");
    await expect(notice(page)).not.toContainText("You sowed");
    await expect.poll(() => listedMoves(page)).toHaveLength(2);
    await page.locator(".open-menu").click();
    await page.getByRole("dialog").getByRole("link", { name: "Settings" }).click();
    await page.getByLabel("First-game tips").uncheck();
    await page.getByLabel("First-game tips").check();
    await page.getByRole("link", { name: "Play" }).click();
    await button(page, "Undo").click();
    await play(page, "E");
    await button(page, "No tips").click();
    await expect(page.locator(".notice.tip, .pit.focus")).toHaveCount(0);
  });

  test("takes the captures pointed out, wins, and is led to level 1 with nothing counted", async ({ page }) => {
    // The game's id seeds the opponent, and comes from the time and from chance.
    await page.clock.setFixedTime(1_800_000_000_000);
    await page.addInitScript(() => (Math.random = () => 0.5));
    await open(page, "play");
    await expect(page.locator(".player").first()).toContainText("Gentle opponent");
    while (!(await page.locator(".pit.playable, [data-ending]").first().getAttribute("data-ending"))) {
      const pointedOut = page.locator(".pit.playable:is(.hint, .good)");
      await ((await pointedOut.count()) ? pointedOut : page.locator(".pit.playable").first()).click();
    }
    await expect(page.locator(".result.won")).toContainText("You win!");
    await page.clock.setFixedTime(1_800_000_060_000);
    await button(page, "Play level 1").click();
    await expect(page.locator(".player").first()).toContainText("Level 1");
    await open(page, "games");
    await expect(page.locator("[data-game]")).toContainText("Gentle opponent");
    await expect(page.locator("[data-level]")).toHaveCount(0);
  });

  test("who follows a link to a level gets that level, and no tips", async ({ page }) => {
    await open(page, "play?level=1");
    await play(page, "C");
    await expect(notice(page)).toContainText("The computer played");
    await expect(page.locator(".player").first()).toContainText("Level 1");
  });
});

test("a win as North puts the player first, and a loss offers a lesson", async ({ page }) => {
  await open(page, `play?level=3&side=north&moves=${WHOLE_GAME.slice(0, -1)}`);
  await play(page, "f");
  await expect(result(page).getByRole("heading")).toHaveText("You win! 27–5");
  await expect(page.getByRole("log")).toContainText(/captured\. North 27, South 5\..*You 27, Computer 5\./);
  await button(page, "Play level 4").click();
  await expect(page.locator(".player").first()).toContainText("Level 4");
  await open(page, `play?level=3&side=south&moves=${WHOLE_GAME}`);
  await result(page).getByRole("link", { name: "Lesson" }).click();
  await expect(page).toHaveURL(/learn\?lesson=/);
});

test("only an unaided win at Abapa earns a star and a rating", async ({ page }) => {
  await withSettings(page, { pace: 0 });
  // The computer plays South's side of a game that North wins.
  await page.addInitScript((moves) => {
    window.Worker = class extends EventTarget {
      postMessage(text) {
        const { id, game } = JSON.parse(text).Play ?? {};
        const data = id && JSON.stringify({ Move: { id, pit: moves[game.moves.length] } });
        if (data) setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data })));
      }
      terminate() {}
    };
  }, WHOLE_GAME);
  for (const [query, said] of [["level=5&rules=slam-forbidden", "count only Abapa"], ["level=2", "You beat Sprout unaided"]]) {
    await open(page, `play?side=north&${query}`);
    await play(page, WHOLE_GAME.replace(/[A-F]/g, ""));
    await expect(result(page)).toContainText(said);
  }
  await open(page, "progress");
  await expect(page.locator(".ladder .beaten")).toContainText("Level 2 · Sprout, beaten");
  await expect(page.locator("[data-figure=playing]")).toContainText("about level 3");
  await expect(page.locator("[data-figure=days] b")).toHaveText("1");
  await page.getByRole("link", { name: "Play Level 3" }).click();
  await newGame(page);
  await expect(page.getByRole("radio", { name: /beaten/ })).toHaveAccessibleName(/Level 2/);
  await open(page, "games");
  await expect(page.locator("[data-game]").last()).toContainText("Slam forbidden");
});

test.describe("the coach", () => {
  test.beforeEach(({ page }) => withSettings(page, { pace: 0, coach: true }));

  test("shows which pit attacks, and no tap on the pit skips its warning", async ({ page }) => {
    await open(page, `play?level=3&fen=${GIVEAWAY}`);
    const attackers = page.locator(".far .pit.focus .hollow[data-badge^='→']");
    await expect(notice(page)).toContainText("is aimed at your seeds");
    const threats = await attackers.count();
    expect(threats).toBeGreaterThan(0);
    await doubleTap(pit(page, "D"));
    await expect(notice(page)).toContainText("can capture 5 seeds");
    await play(page, "D");
    await expect(pit(page, "D")).toHaveClass(/danger/);
    expect(await attackers.count()).toBeGreaterThanOrEqual(threats);
    await expectFen(page, GIVEAWAY);
    await button(page, "Play it anyway").click();
    await expect.poll(() => listedMoves(page)).toMatch(/^D/);
    await expect(page.locator(".pit:focus")).toHaveCount(1);
  });

  test("plays a long line on the board, and leaves the game as it was", async ({ page }) => {
    await open(page, "play?level=3&fen=0-0-0-1-1-2-1-0-0-1-0-2-22-18-S");
    const before = await fenOf(page);
    await button(page, "Hint").click();
    await button(page, "Show me").click();
    await expect(page.locator("[data-fen]")).not.toHaveAttribute("data-fen", before);
    await expect(page.locator(".pit.playable")).toHaveCount(0);
    await expect(button(page, "Show me")).toBeVisible();
    await expectFen(page, before);
    expect((await storedGames(page)).map(({ game }) => game.moves ?? "")).toEqual([""]);
  });
});

test("help from the coach is noted with the game", async ({ page }) => {
  await open(page, `play?level=3&fen=${GIVEAWAY}`);
  await fromMenu(page, "Coach");
  await expect.poll(async () => (await storedGames(page))[0]?.facts.help).toContain("coach");
});
