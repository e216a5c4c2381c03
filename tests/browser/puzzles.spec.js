import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./fixtures.js";
import { button, doubleTap, pit } from "./table.js";
import { expectState, fitsWidth, host, mainButton, playHinted, speech } from "./teaching.js";

test.use({ reducedMotion: "reduce" });

const PUZZLES = ["public/puzzles.txt", "public/packs/puzzles.txt"]
  .flatMap((file) => readFileSync(file, "utf8").trim().split("\n").slice(1))
  .map((line) => line.split(" "))
  .map(([id, level, fen, goal, line, ...themes]) => ({ id, level: Number(level), fen, goal, line, themes }));

const withGoal = (pattern) => PUZZLES.find(({ goal }) => pattern.test(goal));
const stored = (page) => page.evaluate("JSON.parse(localStorage.getItem('oware.progress')).data");

async function onShow(page) {
  await expectState(page, "asking");
  const fen = await page.locator("main .board").getAttribute("data-fen");
  return PUZZLES.find((puzzle) => puzzle.fen === fen);
}

async function solve(page, { line }) {
  for (const letter of line.replace(/[a-f]/g, "")) {
    await expectState(page, "asking");
    await pit(page, letter).click();
  }
  await expectState(page, "right");
}

test("puzzles start easy, get harder as they are solved, and survive a reload", async ({ page }) => {
  await page.goto("./#/puzzles");
  const first = await onShow(page);
  expect(first.level).toBeLessThanOrEqual(2);
  await page.reload();
  expect(await onShow(page)).toBe(first);
  for (let count = 0; count < 5; count++) {
    await solve(page, await onShow(page));
    await expect(speech(page)).toContainText("Solved at the first try!");
    await page.getByRole("button", { name: "Next puzzle" }).click();
  }
  expect((await onShow(page)).level).toBeGreaterThanOrEqual(3);
  await page.reload();
  await expect(page.getByText("Your level: 4")).toBeVisible();
  expect((await stored(page)).solved).toHaveLength(5);
});

test("a wrong try is refuted, taken back, and earns no rating", async ({ page }) => {
  const puzzle = withGoal(/^hold\/1/);
  await page.goto(`./#/puzzles?puzzle=${puzzle.id}`);
  await page.locator(`.pit.playable:not([data-pit="${puzzle.line[0]}"])`).first().click();
  await expectState(page, "wrong");
  await expect(speech(page)).toContainText(/North answers with [a-f] and captures \d+ seeds/);
  await page.getByRole("button", { name: "Try again" }).click();
  expect(await onShow(page)).toBe(puzzle);
  await solve(page, puzzle);
  expect(await stored(page)).toMatchObject({ rating: 100, solved: [Number(puzzle.id)] });
  await expectAccessible(page);
});

test("hints lead through a deep endgame against the best defence", async ({ page }) => {
  const puzzle = withGoal(/^win\/6/);
  await page.goto(`./#/puzzles?puzzle=${puzzle.id}`);
  await expect(speech(page)).toContainText("Win the game in 6 moves.");
  for (let move = 0; move < 6; move++) await playHinted(page);
  await expect(speech(page)).toContainText(/Solved\. You win \d+–\d+/);
  await button(page, "More").click();
  await button(page, "Analysis").click();
  await expect(page).toHaveURL(new RegExp(`#/analysis\\?fen=${puzzle.fen}&moves=${puzzle.line}`));
});

test("a win in one move gives the score to reach", async ({ page }) => {
  await page.goto(`./#/puzzles?puzzle=${withGoal(/^win\/1$/).id}`);
  await expect(speech(page)).toContainText("Win the game in one move. It takes 25 seeds to win.");
});

test("the puzzle of the day follows the local date", async ({ page }) => {
  const on = async (time) => {
    await page.clock.setFixedTime(await page.evaluate((local) => new Date(local).getTime(), time));
    await page.goto("./#/rules");
    await expect(page.locator("main")).toHaveAttribute("data-route", "rules");
    await page.goto("./#/puzzles?puzzle=daily");
    await expect(page.getByRole("heading", { name: "Puzzle of the day" })).toBeVisible();
    return onShow(page);
  };
  const morning = await on("2031-03-04T00:10");
  expect(await on("2031-03-04T23:50")).toBe(morning);
  expect(await on("2031-03-05T00:10")).not.toBe(morning);
});

test("a chosen theme is kept from puzzle to puzzle, at 320 px in French", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("./#/puzzles?lang=fr");
  await page.getByRole("button", { name: "Thèmes" }).click();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Kroo/ }).click();
  await expect(page.getByText("Kroo · Difficulté")).toBeVisible();
  const first = await onShow(page);
  await page.getByRole("button", { name: "Passer" }).click();
  await expect(page.locator("main .board")).not.toHaveAttribute("data-fen", first.fen);
  expect([first, await onShow(page)].every(({ themes }) => themes.includes("kroo"))).toBe(true);
  expect(await fitsWidth(page)).toBe(true);
});

test("an unknown puzzle is named, and another is offered", async ({ page }) => {
  await page.goto("./#/puzzles?puzzle=99999");
  await expect(page.getByText("There is no puzzle “99999”")).toBeVisible();
  expect(await onShow(page)).toBeDefined();
});

test("a phone on its side shows the whole puzzle without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 740, height: 360 });
  await page.goto("./#/puzzles?puzzle=4&lang=fr");
  await expect(page.getByRole("button", { name: "Passer" })).toBeInViewport({ ratio: 1 });
  await expect(page.locator("main .board")).toBeInViewport({ ratio: 1 });
});

test("a failed download says so, and can be tried again", async ({ page, problems }) => {
  problems.allow(/integrity|digest/);
  // A file with the wrong digest is asked for twice.
  await page.route("**/puzzles.txt", (route) => route.fulfill({ body: "<!doctype html>" }), { times: 2 });
  await page.goto("./#/puzzles?puzzle=7");
  await button(page, "Try again").click();
  expect((await onShow(page)).id).toBe("7");
});

test("a lesson and a puzzle are played inside their embeds", async ({ page }) => {
  const puzzle = withGoal(/^win\/2/);
  await host(page, `<oware-game puzzle="${puzzle.id}"></oware-game><oware-game lesson="chains"></oware-game>
    <script>heard = []; for (const name of ["move", "end"]) addEventListener("oware-" + name, (e) => heard.push(e.detail.move ?? name))</script>`);
  const steps = await page.evaluate("history.length");
  await solve(page.frameLocator("[puzzle] iframe"), puzzle);
  expect(await page.evaluate("heard")).toEqual([...puzzle.line, "end"]);

  await page.locator("[lesson]").scrollIntoViewIfNeeded();
  const lesson = page.frameLocator("[lesson] iframe");
  await solve(lesson, { line: "E" });
  await lesson.getByRole("button", { name: "Continue" }).click();
  await solve(lesson, { line: "D" });
  await lesson.getByRole("button", { name: "Next lesson" }).click();
  await expect(lesson.getByRole("heading", { name: "Defending" })).toBeVisible();
  await lesson.getByRole("button", { name: "All lessons" }).click();
  await lesson.getByRole("link", { name: /The kroo/ }).click();
  await expect(lesson.getByRole("heading", { name: "The kroo" })).toBeVisible();
  expect(await page.evaluate("history.length")).toBe(steps);
});

test("an embed keeps to its puzzle, or to its theme", async ({ page }) => {
  await host(page, `<oware-game puzzle="3"></oware-game><oware-game topic="kroo"></oware-game>`);
  const alone = page.frameLocator("[puzzle] iframe");
  await solve(alone, PUZZLES[2]);
  await expect(alone.locator(".controls button")).toHaveText(["Solve it again", "Analysis"]);
  await button(alone, "Solve it again").click();
  expect(await onShow(alone)).toBe(PUZZLES[2]);

  await page.locator("[topic]").scrollIntoViewIfNeeded();
  const themed = page.frameLocator("[topic] iframe");
  for (let count = 0; count < 3; count++) {
    const { themes, fen } = await onShow(themed);
    expect(themes).toContain("kroo");
    await expect(themed.locator(".tools button")).toHaveText(["Analysis", "Skip"]);
    await button(themed, "Skip").click();
    await expect(themed.locator(".board")).not.toHaveAttribute("data-fen", fen);
  }
});

test("a double tap on Next puzzle asks for no hint, and a hint says what it costs", async ({ page }) => {
  await page.goto("./#/puzzles?puzzle=3");
  await solve(page, PUZZLES[2]);
  const hint = button(page, "Hint (counts as a miss)");
  await doubleTap(button(page, "Next puzzle"), () => expect(hint).toBeEnabled());
  await expect(hint).toBeEnabled();
  expect(await stored(page)).toMatchObject({ tried: [3], rating: 160 });
  const answer = button(page, "Show the move");
  await doubleTap(hint, () => expect(answer).toBeEnabled());
  await expect(answer).toBeEnabled();
});

test("neither a reload nor a look at the analysis makes a first try", async ({ page }) => {
  const miss = async () => {
    await pit(page, "B").click();
    await expectState(page, "wrong");
    await page.reload();
  };
  const peek = async () => {
    await button(page, "More").click();
    await button(page, "Analysis (the puzzle will not be rated)").click();
    await expect(page.locator("main")).toHaveAttribute("data-route", "analysis");
    await page.goBack();
  };
  for (const [puzzle, spoil] of [[PUZZLES[2], miss], [PUZZLES[4], peek]]) {
    await page.goto(`./#/puzzles?puzzle=${puzzle.id}`);
    await spoil();
    await solve(page, puzzle);
    await expect(speech(page)).toContainText("Solved.");
    expect((await stored(page)).rating).toBe(100);
  }
});

test("the easy daily is one tap away, and a page left open moves on at midnight", async ({ page }) => {
  await page.clock.install({ time: await page.evaluate(() => new Date("2031-03-04T23:55").getTime()) });
  await page.goto("./#/puzzles");
  await button(page, "Easy").click();
  await expect(page.getByRole("heading", { name: "Easy puzzle of the day" })).toBeVisible();
  const tonight = await onShow(page);
  expect([tonight.level <= 2, tonight.line.length <= 2]).toEqual([true, true]);
  await page.clock.fastForward("10:00");
  await expect(page.locator("main .board")).not.toHaveAttribute("data-fen", tonight.fen);
  await expect(page.getByRole("heading", { name: "Easy puzzle of the day" })).toBeVisible();
});

test("a streak grows, survives a reload, and ends at the first miss", async ({ page }) => {
  await page.goto("./#/puzzles");
  await button(page, "Streak").click();
  for (let length = 0; length < 3; length++) {
    await expect(page.getByRole("heading", { name: `Streak: ${length}` })).toBeVisible();
    await solve(page, await onShow(page));
    await mainButton(page).click();
  }
  const puzzle = await onShow(page);
  await page.reload();
  expect(await onShow(page)).toBe(puzzle);
  await page.locator(`.pit.playable:not([data-pit="${puzzle.line[0]}"])`).first().click();
  await expect(page.getByRole("heading", { name: "Streak over at 3" })).toBeVisible();
  await page.reload();
  await expect(page.locator(".heading")).toContainText(/Streak: 0.*Your best: 3/);
  expect((await stored(page)).rating).toBe(100);
});

test("without the pack the site's own puzzles are served, and one from the pack waits for it", async ({ page, problems }) => {
  problems.allow(/packs\/puzzles/);
  await page.route("**/packs/puzzles.txt", (route) => route.abort());
  await page.goto("./#/puzzles");
  expect(Number((await onShow(page)).id)).toBeLessThanOrEqual(460);
  await page.goto("./#/puzzles?puzzle=2000");
  await expect(button(page, "Try again")).toBeVisible();
  await page.unroute("**/packs/puzzles.txt");
  await button(page, "Try again").click();
  expect((await onShow(page)).id).toBe("2000");
});

test("Progress gives the best rating of all, counts no puzzle that was given away, and knows of a streak", async ({ page }) => {
  await page.goto("./#/puzzles?puzzle=streak");
  await solve(page, await onShow(page));
  await page.goto("./#/progress");
  await expect(page.getByText("Solved: 1. Best streak: 1.")).toBeVisible();
  const { solved } = await stored(page);
  const [first, second] = PUZZLES.filter(({ id, level, line }) => level === 1 && line.length <= 2 && !solved.includes(Number(id)));
  await page.goto(`./#/puzzles?puzzle=${first.id}`);
  await solve(page, first);
  await page.goto(`./#/puzzles?puzzle=${second.id}`);
  await expect(page.locator("main .board")).toHaveAttribute("data-fen", second.fen);
  await playHinted(page);
  await expect(speech(page)).toContainText("not counted");
  await page.goto("./#/progress");
  await expect(page.locator(".progress")).toContainText(/From 100 to 120 .* Best: 160\.Solved: 2\./);
});
