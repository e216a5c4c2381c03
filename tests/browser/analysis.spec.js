import { deflateSync } from "node:zlib";
import { expect, test } from "./fixtures.js";
import { comment, copied, editMove, expectOutline, moveButton, publish, tree, withRecord } from "./study.js";
import { START, WHOLE_GAME, button, downloaded, exchangeMoves, expectFen, expectResult, fenOf, fromMenu, open, pit, play, storedGames, storedMoves, withSettings } from "./table.js";

test.beforeEach(({ page }) => withSettings(page, { pace: 0 }));

test("a slip from a score sheet is put right, and every edit can be undone and redone", async ({ page }) => {
  await open(page, "analysis?engine=off&moves=FfB");
  await play(page, "d");
  await page.keyboard.press("ArrowLeft");
  const steps = [
    [() => play(page, "c"), "1.F f 2.B d (2…c)"],
    [() => editMove(page, "Make it the main line"), "1.F f 2.B c (2…d)"],
    [() => editMove(page, "!? Interesting"), "1.F f 2.B c!? (2…d)"],
    [() => comment(page, "<img src=x> {quiet}\nSecond"), "1.F f 2.B c!? {<img src=x> {quiet}|Second} (2…d)"],
    [async () => {
      await moveButton(page, "2… d").click({ button: "right" });
      await button(page, "Delete from here").click();
    }, "1.F f 2.B c!? {<img src=x> {quiet}|Second}"],
    [() => page.keyboard.press("Delete"), "1.F f"],
  ];
  for (const [edit, expected] of steps) {
    await edit();
    await expectOutline(page, expected);
  }
  for (const expected of [...steps.map((step) => step[1]).reverse().slice(1), "1.F f 2.B d", "1.F f 2.B"]) {
    await page.keyboard.press("Control+z");
    await expectOutline(page, expected);
  }
  await expect(button(page, "Undo")).toBeDisabled();
  for (let count = 0; count < 5; count++) await button(page, "Redo").click();
  await fromMenu(page, "Flip the board");
  const fen = await fenOf(page);
  await page.reload();
  await expectFen(page, fen);
  await expectOutline(page, steps[3][1]);
  await expect(page.locator(".near [data-pit=a]")).toBeVisible();
  await fromMenu(page, "New analysis");
  await expectFen(page, START);
  expect(await storedMoves(page)).toEqual(["FfBc"]);
});

test("a game that was played keeps its date and its moves", async ({ page }) => {
  await open(page, "play?opponent=human&moves=FfB");
  await play(page, "d");
  await expect.poll(() => storedMoves(page)).toEqual(["FfBd"]);
  const [{ id, facts }] = await storedGames(page);
  await open(page, `analysis?engine=off&game=${id}&ply=3`);
  await play(page, "c");
  await expect.poll(async () => (await storedGames(page))[0].tree.variations).toEqual([[3, "c"]]);
  await page.keyboard.press("p");
  await expect(page.locator(".notice")).toContainText("a copy");
  await expect.poll(() => storedMoves(page)).toEqual(["FfBc", "FfBd"]);
  expect((await storedGames(page)).find((game) => game.id === id).facts.played).toBe(facts.played);
  await button(page, "Undo").click();
  await expect(page).toHaveURL(new RegExp(`game=${id}`));
  await expect.poll(() => storedMoves(page)).toEqual(["FfBd"]);
  await button(page, "Redo").click();
  await expect.poll(() => storedMoves(page)).toEqual(["FfBc", "FfBd"]);
});

test("a pasted game is lengthened, a move in it replaced, and its final score declared", async ({ page }) => {
  await open(page, "games");
  await button(page, "Import").click();
  await page.locator("textarea").fill("1. A {A slip} a 2. B c");
  await button(page, "Import the text").click();
  await expect.poll(() => storedMoves(page)).toEqual(["AaBc"]);
  await open(page, `analysis?engine=off&game=${(await storedGames(page))[0].id}`);
  await play(page, "F");
  await expect.poll(() => storedMoves(page)).toEqual(["AaBcF"]);
  const replace = async (name) => {
    await moveButton(page, "1. A").click();
    await editMove(page, "Replace this move");
    await button(page, name).click();
  };
  await replace("B keeps 1 of the 4 later moves");
  await expect(page.locator(".notice")).toContainText("3 later moves were no longer legal");
  await button(page, "Put back").click();
  await replace("D keeps every later move");
  await expectOutline(page, /^1.D {A slip} 1…a 2.B c(\+\d)? 3.F/);

  await button(page, "End").click();
  await fromMenu(page, "Players, event and result");
  await page.getByLabel("Final score").check();
  await page.getByLabel("Seeds: South").fill("27");
  await page.getByLabel("Seeds: North").fill("22");
  await expect(button(page, "Done")).toBeDisabled();
  await page.getByLabel("Seeds: North").fill("21");
  await button(page, "Done").click();
  await expect.poll(async () => (await storedGames(page))[0].tree.declared).toEqual({ winner: "south", score: [27, 21] });
  await page.reload();
  await expect(page.locator(".notice")).toContainText("South wins · 27–21. This is the declared result");
});

test("the engine on a game under way against the computer is noted as help, and a board without it is not", async ({ page }) => {
  await open(page, "play?level=1");
  await exchangeMoves(page, "F");
  await expect.poll(async () => (await storedMoves(page))[0]).toHaveLength(2);
  const [{ id }] = await storedGames(page);
  const help = async () => (await storedGames(page))[0].facts.help ?? [];
  await open(page, `analysis?game=${id}&engine=off`);
  await comment(page, "Mine");
  await expect.poll(async () => JSON.stringify(await storedGames(page))).toContain("Mine");
  expect(await help()).not.toContain("analysis");
  await open(page, `analysis?game=${id}`);
  await expect(page.locator(".notice")).toContainText("counts as help");
  await expect.poll(help).toContain("analysis");
});

test("an editor that is open in one tab erases nothing saved in another", async ({ page, context }) => {
  await open(page, "analysis?engine=off&moves=Ff");
  await comment(page, "First");
  await expect.poll(() => storedMoves(page)).toEqual(["Ff"]);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(page, "Note").click();
  await comment(other, "First, and more");
  await expect(page.getByLabel("Your note")).toHaveValue("First, and more");
  await page.getByLabel("Your note").press("End");
  await page.keyboard.type(" again");
  await button(page, "Done").click();
  await expectOutline(other, "1.F f {First, and more again}");

  for (const tab of [page, other]) await fromMenu(tab, "Players, event and result");
  await other.getByLabel("South", { exact: true }).fill("Ama");
  await button(other, "Done").click();
  await expect(page.locator(".players")).toContainText("Ama");
  await page.getByLabel("North", { exact: true }).fill("Kofi");
  await button(page, "Done").click();
  await expect(other.locator(".players")).toContainText(/Ama.*Kofi/);
});

test("a comment of 200,000 paragraphs is drawn as a few elements", async ({ page }) => {
  const study = deflateSync(`1. F {${"x\n\n".repeat(200_000)}} f`).toString("base64url");
  await open(page, `analysis?engine=off&ply=1&study=${study}`);
  await expect(moveButton(page, "1… f")).toBeAttached();
  expect(await page.locator(".comment p").count()).toBeLessThan(1100);
});

test("names, a result, arrows and variations go into a file and a link, and the link into the import box", async ({ page, context, device }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "analysis?engine=off&moves=FfCb&ply=2");
  await publish(page, "Share a link");
  expect(await copied(page)).toMatch(/#\/analysis\?moves=FfCb&ply=2$/);
  await play(page, "Aa");
  await button(page, "Arrows").click();
  await play(page, "Bc");
  await pit(page, "D").click({ button: "right" });
  await fromMenu(page, "Players, event and result");
  await page.getByLabel("South", { exact: true }).fill("Ɔpɔku");
  await page.getByLabel("North resigned").check();
  await page.keyboard.press("Escape");
  const { text } = await downloaded(page, () => publish(page, "Export as an OGN file"));
  for (const part of ['[South "Ɔpɔku"]', '[Winner "South"]', "2. C (2. A a {", "[%cal GBc]", "[%csl GD]"]) expect(text).toContain(part);

  await publish(page, "Share a link");
  await expect.poll(() => copied(page)).toContain("study=");
  const [link, friend] = [await copied(page), await device()];
  await friend.goto(link);
  await expectOutline(friend, "1.F f 2.C (2.A a) 2…b");
  await expect(friend.locator(".players")).toContainText("Ɔpɔku");
  await expect(friend.locator(".shapes .shape")).toHaveCount(2);
  await friend.goto(link.replace(/(study=.{40})[^&]*/, "$1"));
  await expect(friend.locator(".notice")).toContainText("cut short");
  await friend.goto(link.replace(/#.*/, "#/games"));
  await button(friend, "Import").click();
  await friend.locator("textarea").fill(`Look: ${link}`);
  await button(friend, "Import the text").click();
  await expect(friend.locator("[data-game]")).toContainText("Ɔpɔku");
  await friend.close();
});

test("a corrected link corrects the reader's copy, and the earlier link changes nothing", async ({ page, context, device }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const share = async (name, result) => {
    await fromMenu(page, "Players, event and result");
    await page.getByLabel("South", { exact: true }).fill(name);
    await page.getByLabel(result).check();
    await button(page, "Done").click();
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await publish(page, "Share a link");
    await expect.poll(() => copied(page)).toContain("study=");
    return `${await copied(page)}&engine=off`;
  };
  await open(page, "analysis?engine=off&moves=FfCb");
  const [first, friend] = [await share("Amma", "North resigned"), await device()];
  await friend.goto(first);
  await fromMenu(friend, "Save in Games");
  await expect.poll(() => storedMoves(friend)).toEqual(["FfCb"]);
  await comment(page, "Too slow");
  const second = await share("Ama", "South resigned");
  for (const [link, told] of [[second, "updated from the link"], [first, "older than your copy"]]) {
    await friend.goto(link);
    await expect(friend.locator(".toast")).toContainText(told);
    await expect(friend.locator(".players b").first()).toHaveText("Ama");
    await expect(friend.locator("[data-ending]")).toContainText("North wins");
    await expect.poll(async () => JSON.stringify(await storedGames(friend))).toContain("Too slow");
  }
  expect(await storedGames(friend)).toHaveLength(1);
});

test("a link too long for a chat offers the file or the moves alone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const noise = Array.from({ length: 600 }, (_, index) => (index ** 3 % 99_999_989).toString(36)).join(" ");
  await open(page, `${withRecord(`1. F {${noise}} f`)}&engine=off`);
  await publish(page, "Share a link");
  await expect(page.getByRole("dialog")).toContainText(/a link of \d+ characters/);
  await page.getByRole("button", { name: "the moves alone" }).click();
  expect(await copied(page)).toMatch(/#\/analysis\?moves=Ff$/);
});

test("a position becomes a PNG and an SVG, and a game a page with diagrams and no controls", async ({ page }) => {
  await open(page, `${withRecord('[South "Ama"] 1. F {[%cal Rfa] Watch a} f (1... a) 2. C')}&engine=off&ply=1`);
  expect((await downloaded(page, () => publish(page, "PNG"))).text.slice(1, 4)).toBe("PNG");
  expect((await downloaded(page, () => publish(page, "SVG"))).text).toMatch(/^<svg xmlns.*4-4-4-4-4-0-5-5-5-5-4-4-0-0-N.*shape red/);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".printed")).toContainText(/Ama – North.*Watch a/s);
  await expect(page.locator(".printed figure")).toHaveCount(2);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("the bar agrees with the best pit, and the engine's lines can be followed", async ({ page }) => {
  await open(page, "analysis?moves=F&panel=none");
  const figures = () => page.evaluate(() => [document.querySelector(".pit.good .hollow")?.dataset.badge, document.querySelectorAll(".players span")[1].textContent]);
  await expect.poll(async () => (await figures()).join()).toMatch(/^(\d+%),\1$/);
  await open(page, "analysis?fen=1-0-0-0-0-4-1-3-1-2-0-0-20-16-S");
  await expect(page.locator(".pit.good .hollow")).toHaveAttribute("data-badge", "Win");
  await expect(page.locator(".pit:is(.good, .fair, .poor)")).toHaveCount(2);
  await page.locator(".line button", { hasText: "F+5" }).first().click();
  await expectResult(page, "majority", "25-16");
});

test("a position is tapped in or typed, under any tradition, and played from", async ({ page }) => {
  await open(page, "analysis?engine=off");
  await fromMenu(page, "Set up a position");
  const [form, status] = [page.getByRole("dialog"), page.locator(".set-up-status")];
  const tap = (name) => form.getByRole("button", { name }).click();
  await tap("South A,");
  await expect(status).toContainText("No seed is left");
  await tap("Clear");
  await form.getByLabel("+5").check();
  await tap("South A,");
  await expect(status).toHaveText("43 seeds left to place.");
  await expect(button(page, "Analyse")).toBeDisabled();
  await form.getByLabel("All left").check();
  await tap("North’s store");
  await expect(status).toContainText("the game is over");
  await form.getByLabel("Or type or paste").fill("4 4 4 4 4 3\n5 4 4 4 4 4\n0 0 S");
  await form.getByLabel("Ouril").check();
  await form.getByRole("radio", { name: "North" }).check();
  await button(page, "Analyse").click();
  const fen = "5-4-4-4-4-4-3-4-4-4-4-4-0-0-N";
  await expectFen(page, fen);

  await fromMenu(page, "Play from here");
  const address = async () => Object.fromEntries(new URLSearchParams((await form.getByRole("link").getAttribute("href")).split("?")[1]));
  await form.getByLabel("7", { exact: true }).check();
  await expect.poll(address).toEqual({ fen, rules: "ouril", level: "7", side: "north" });
  await form.getByLabel("Online").check();
  await expect.poll(address).toEqual({ fen, rules: "ouril", opponent: "online", side: "north" });
});

test("the explorer sets the book beside the player's own games, and says when the book does not apply", async ({ page }) => {
  await open(page, "games");
  await button(page, "Import").click();
  await page.locator("textarea").fill(`[Round "1"]\n${WHOLE_GAME}\n\n[Round "2"]\n1. B a *`);
  await button(page, "Import the text").click();
  await expect(page.locator("[data-game]")).toHaveCount(2);
  await open(page, "analysis?panel=openings");
  await expect(page.locator("[data-book-move]")).toHaveCount(6);
  await expect(page.locator("[data-book-move=B]")).toContainText(/Expected score \d+%.* In 2 of your games: 0 won, 0 drawn, 1 lost/);
  await page.locator("[data-book-move=B]").click();
  await expect(page.locator("[data-book-move=b]")).toContainText("1 won");
  await open(page, "analysis?panel=openings&rules=ouril");
  await expect(page.locator(".explorer")).toContainText("Abapa only");
  await expect(page.locator("[data-book-move]")).toHaveCount(0);
});

test("on a small phone the board, the names, the moves and the tabs are on the first screen, and no badge covers a pit", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `analysis?moves=${WHOLE_GAME}&ply=40`);
  for (const part of [page.locator(".players"), page.locator("[data-fen]"), tree(page), tree(page).locator("[aria-current]")]) await expect(part).toBeInViewport({ ratio: 0.99 });
  const overlap = await page.locator(".pit.good .hollow").evaluate((hollow) => {
    const { top, bottom } = getComputedStyle(hollow, "::after");
    return hollow.clientHeight - Math.max(parseFloat(top), parseFloat(bottom));
  });
  expect(overlap).toBeLessThanOrEqual(0);
  for (const [extra, part] of [["panel=openings&ply=6", "[data-book-move], .explorer .help"], ["review=1", ".finding p"]]) {
    await open(page, `analysis?moves=${WHOLE_GAME.slice(0, 16)}&${extra}`);
    await expect(page.locator(part).first()).toBeInViewport({ timeout: 90_000 });
    await page.getByRole("tab", { name: "Moves" }).click();
    await expect(tree(page).locator("[aria-current]")).toBeAttached();
  }
});

test("on a desktop a dialog leaves the board in view", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await open(page, "analysis?engine=off");
  await fromMenu(page, "Comment");
  const { width, height } = await page.getByRole("dialog").boundingBox();
  expect(width * height).toBeLessThan((1280 * 800) / 3);
});
