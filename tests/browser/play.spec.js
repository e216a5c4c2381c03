import { expect, test } from "./fixtures.js";
import { chooseLanguage, START, WHOLE_GAME, atRest, button, expectFen, expectShowsItsPosition, fenOf, fromMenu, interceptWorkers, listedMoves, open, pit, play, shown, withSettings } from "./table.js";

const CHAIN = "1-0-0-0-0-4-1-3-1-2-0-0-18-18-S";

test("the state changes at once, the seeds follow one by one, and a tap cuts them short", async ({ page }) => {
  await page.clock.install();
  await open(page, "play?opponent=human");
  await page.clock.pauseAt(Date.now() + 60_000);
  await play(page, "C");
  await expectFen(page, "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N");
  await page.clock.runFor(600);
  expect((await shown(page)).counts).toBe("4-4-0-5-5-4-4-4-4-4-4-4-0-0");
  await play(page, "a");
  await page.clock.resume();
  await expectShowsItsPosition(page);
  await expect(pit(page, "a")).toHaveClass(/last/);
});

test("a kroo cut short leaves every seed on show in its pit", async ({ page }) => {
  await page.clock.install();
  await open(page, "play?opponent=human&fen=2-1-3-20-2-1-3-4-3-4-2-3-0-0-S");
  await page.clock.pauseAt(Date.now() + 60_000);
  await play(page, "D");
  await page.clock.runFor(400);
  await expect(pit(page, "D").locator(".bed")).toHaveCSS("opacity", "0");
  await play(page, "b");
  await page.clock.resume();
  await expectShowsItsPosition(page);
  await expect(pit(page, "D").locator(".bed")).toHaveCSS("opacity", "1");
});

test("hovering previews the path and the capture, and the move is announced", async ({ page }) => {
  await open(page, `play?opponent=human&fen=${CHAIN}`);
  await pit(page, "F").hover();
  await expect(page.locator(".pit.path")).toHaveCount(4);
  await expect(page.locator(".pit.landing")).toHaveAttribute("data-pit", "d");
  await expect(page.locator("[data-store=south] .hollow")).toHaveAttribute("data-badge", "+5");
  await expect(pit(page, "F")).toHaveAccessibleName("South F, 4 seeds. Lands in North d and captures 5.");
  await play(page, "F");
  await expect(page.getByRole("log")).toContainText("South sows 4 seeds from F, ending in North d. 5 seeds captured.");
  await expectShowsItsPosition(page);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("holding a pit previews it without playing it, and a tap plays it", async ({ page, context }) => {
    await open(page, `play?opponent=human&fen=${CHAIN}`);
    const { x, y } = await pit(page, "F").boundingBox();
    const input = await context.newCDPSession(page);
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: x + 25, y: y + 45 }] });
    await expect(page.locator(".pit.prey")).toHaveCount(2);
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.locator(".pit.prey")).toHaveCount(0);
    await expectFen(page, CHAIN);
    await pit(page, "F").tap();
    await expectFen(page, "1-0-0-0-0-0-2-4-0-0-0-0-23-18-N");
    await expect(page.locator(".far .count").first()).toHaveCSS("transform", "matrix(-1, 0, 0, -1, 0, 0)");
  });

  test("a touch rings its pit at once, plays it once, and plays nothing if it slides off", async ({ page, context }) => {
    await open(page, "play?opponent=human");
    const input = await context.newCDPSession(page);
    const touch = async (type, letter) => {
      const box = letter && (await pit(page, letter).boundingBox());
      await input.send("Input.dispatchTouchEvent", { type, touchPoints: box ? [{ x: box.x + 25, y: box.y + 45 }] : [] });
    };
    await touch("touchStart", "A");
    await expect(pit(page, "A")).toHaveClass(/pressed/);
    await touch("touchMove", "C");
    await touch("touchEnd");
    await expect(page.locator(".pressed")).toHaveCount(0);
    await pit(page, "F").tap();
    await expectShowsItsPosition(page);
    expect(await listedMoves(page)).toBe("F");
    // A second choice of the emptied pit would have been refused, in words.
    await expect(page.locator(".notice")).toHaveClass("notice");
  });

  test("every seed comes to rest inside its hollow, upright and sideways", async ({ page }) => {
    await open(page, "play?opponent=human&fen=1-0-0-0-0-14-1-0-0-0-0-1-20-11-S");
    await pit(page, "F").tap();
    await expectShowsItsPosition(page);
    for (const size of [{ width: 360, height: 640 }, { width: 640, height: 360 }]) {
      await page.setViewportSize(size);
      const inside = await page.locator(".seed").evaluateAll((seeds) =>
        seeds.filter((seed) => {
          const [own, hollow] = [seed, seed.closest(".hollow")].map((element) => element.getBoundingClientRect());
          return own.width > 5 && own.left > hollow.left - 2 && own.right < hollow.right + 2 && own.top > hollow.top - 2 && own.bottom < hollow.bottom + 2;
        }).length,
      );
      expect(inside).toBe(48);
    }
  });
});

test("the keyboard plays by number, and by arrows and Enter", async ({ page }) => {
  await open(page, "play?opponent=human");
  for (const key of ["6", "6", "ArrowRight", "ArrowRight", "ArrowRight", "Enter", "ArrowUp", "ArrowRight", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect.poll(() => listedMoves(page)).toBe("FfCb");
});

test("a cancelled slam and the duty to feed are explained", async ({ page }) => {
  await open(page, "play?opponent=human&fen=1-0-0-0-0-1-1-0-0-0-0-0-23-22-S");
  await play(page, "F");
  await expect(page.locator(".notice")).toContainText("Grand slam");
  await open(page, "play?opponent=human&fen=1-0-0-0-0-1-0-0-0-0-0-0-23-23-S");
  await expect(page.locator(".notice")).toContainText("South must feed");
  await pit(page, "A").click({ force: true });
  await expect(page.locator(".notice")).toContainText("pit A would leave them none");
});

test("undo, redo and flip", async ({ page }) => {
  await open(page, "play?level=2&moves=FfCb");
  const before = await fenOf(page);
  await button(page, "Undo").click();
  expect(await listedMoves(page)).toBe("Ff");
  await button(page, "Redo").click();
  await expectFen(page, before);
  await fromMenu(page, "Flip the board");
  await expect(page.locator(".near [data-pit=a]")).toBeVisible();
  await expectShowsItsPosition(page);
});

test("a move leaves the earlier rows of the move list in place", async ({ page }) => {
  await open(page, "play?opponent=human&moves=FfC");
  const first = await page.locator(".moves li").first().elementHandle();
  await play(page, "bA");
  await expect.poll(() => listedMoves(page)).toBe("FfCbA");
  expect(await first.evaluate((row) => row.isConnected)).toBe(true);
});

test("a phone on its side shows the whole new-game form", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await open(page, "play?lang=fr");
  await play(page, "C");
  await button(page, "Nouvelle").click();
  const expectWhole = async () => {
    await expect(page.locator("dialog .primary")).toBeVisible();
    expect(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollHeight - dialog.clientHeight)).toBe(0);
  };
  await page.getByRole("button", { name: "Ordinateur" }).click();
  await expectWhole();
  await button(page, "Options").click();
  for (const label of ["3+2", "Répétition", "+12", "Le quart"]) await page.getByLabel(label).check();
  await expectWhole();
  await page.getByRole("button", { name: "Façon de jouer" }).click();
  for (const label of ["Nam-Nam", "Dix trous", "Ouril"]) {
    await page.getByLabel(label).check();
    await expectWhole();
  }
  await button(page, "Retour").click();
  await button(page, "Retour").click();
  await expectWhole();
});

test("the last move stays in view when the phone turns or a hint takes room, and the first can be reached", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, `play?opponent=human&moves=${WHOLE_GAME.slice(0, 24)}`);
  const rows = page.locator(".moves li");
  await expect(rows.last()).toBeInViewport({ ratio: 0.9 });
  await page.setViewportSize({ width: 640, height: 360 });
  await button(page, "Hint").click();
  await expect(page.locator(".pit.hint")).toHaveCount(1);
  await expect(rows.last()).toBeInViewport({ ratio: 0.9 });
  await rows.first().scrollIntoViewIfNeeded();
  await expect(rows.first()).toBeInViewport({ ratio: 0.9 });
  await play(page, WHOLE_GAME[24]);
  await expect(rows.nth(12)).toBeInViewport({ ratio: 0.9 });
});

test("a hint gives its reason", async ({ page }) => {
  await open(page, "play?fen=1-0-0-0-0-4-1-3-1-2-0-0-20-16-S");
  await button(page, "Hint").click();
  await expect(page.locator(".pit.hint")).toHaveAttribute("data-pit", "F");
  await expect(page.locator(".notice")).toContainText("Play F and you win!");
});

test("an answer that comes after an undo is never played", async ({ page }) => {
  await interceptWorkers(page, { hold: true });
  await open(page, "play?level=5");
  await play(page, "F");
  await page.waitForFunction(() => window.heldMoves() === 1);
  await button(page, "Undo").click();
  await page.evaluate(() => window.releaseReplies());
  // Jobs are answered in order, so the hint comes after the stale move would have.
  await button(page, "Hint").click();
  await expect(page.locator(".pit.hint")).toHaveCount(1);
  await atRest(page);
  await expectFen(page, START);
});

test("a killed worker is restarted", async ({ page }) => {
  await interceptWorkers(page);
  await open(page, "play?level=2");
  await play(page, "F");
  await expect.poll(() => listedMoves(page)).toHaveLength(2);
  await page.evaluate(() => window.workers[0].terminate());
  await page.locator(".pit.playable").first().click();
  await expect.poll(() => listedMoves(page), { timeout: 60_000 }).toHaveLength(4);
});

test("a worker that will not start is reported, and can be tried again", async ({ page, context, problems }) => {
  problems.allow(/engine-worker|ERR_FAILED/);
  await context.route("**/engine-worker.js*", (route) => route.abort());
  await open(page, "play?side=north");
  await expect(page.locator(".notice")).toContainText("The engine has stopped");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect.poll(() => listedMoves(page)).toHaveLength(1);
});

test("the question to resign outlives the computer's move, which is spoken inside it", async ({ page }) => {
  await interceptWorkers(page, { hold: true });
  await open(page, "play?level=1");
  await play(page, "F");
  await fromMenu(page, "Resign");
  await page.waitForFunction(() => window.heldMoves() === 1);
  await page.evaluate(() => window.releaseReplies());
  await expect(page.locator("dialog[open] .announcements")).toContainText("North sows");
  await button(page, "Resign").click();
  await expect(page.locator("[data-ending=resignation]")).toBeVisible();
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("the language is picked up, switches at once and is remembered", async ({ page }) => {
    await open(page, "play");
    await expect(page).toHaveTitle("Jouer · Awalé");
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await chooseLanguage(page, "English");
    await expect(page).toHaveTitle("Play · Oware");
    await page.reload();
    await expect(button(page, "Hint")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("a passing message follows a change of language", async ({ page }) => {
  await page.clock.install();
  await open(page, "play");
  await page.clock.pauseAt(Date.now() + 60_000);
  await open(page, "play?theme=blue&level=2");
  await expect(page.locator(".toast")).toContainText("“blue”");
  await chooseLanguage(page, "Français");
  await expect(page.locator(".toast")).toContainText(/«\sblue\s»/);
});

test("a tap on the painted board is shown at once, and played when the app starts", async ({ page }) => {
  let resolve;
  const tapped = new Promise((done) => (resolve = done));
  await page.route("**/app-*.wasm", (route) => tapped.then(() => route.continue()));
  await page.goto("./#/play?opponent=human", { waitUntil: "domcontentloaded" });
  const painted = page.locator(".first-paint .near .pit").nth(2);
  await painted.click();
  await expect(painted).toHaveClass(/pressed/);
  resolve();
  await expect.poll(() => listedMoves(page)).toBe("C");
});

test("a player confirms each move, and looks back through the game without leaving it", async ({ page }) => {
  await withSettings(page, { pace: 0, confirm_moves: true });
  await open(page, "play?opponent=human&moves=Ff");
  await play(page, "C");
  await expect(page.locator(".notice")).toContainText("Play pit C?");
  await button(page, "Play it").click();
  await expect.poll(() => listedMoves(page)).toBe("FfC");
  const present = await fenOf(page);
  for (let times = 0; times < 3; times++) await button(page, "Look back one move").click();
  await expectFen(page, START);
  await button(page, "Back to the game").click();
  await expectFen(page, present);
});

test("face to face on a small phone, the way back through the moves stays on show", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "play?opponent=human&moves=FfC");
  await expect(page.locator(".facing")).toBeVisible();
  for (let times = 0; times < 3; times++) await button(page, "Look back one move").click();
  await expectFen(page, START);
});
