import { expect, expectAccessible, test } from "./fixtures.js";
import { chooseLanguage, button, pit } from "./table.js";
import { expectState, fitsWidth, mainButton, playHinted, speech, translate } from "./teaching.js";

test.use({ reducedMotion: "reduce" });

test("every lesson can be finished, one after another, and stays ticked", async ({ page }) => {
  await page.goto("./#/learn");
  await expect(page.getByText("0 of 12 lessons done")).toBeVisible();
  await page.getByRole("link", { name: "Start the first lesson" }).click();
  for (let lesson = 1; lesson <= 12; lesson++) {
    for (let step = 1, steps = 1; step <= steps; step++) {
      const place = page.getByText(`Lesson ${lesson} of 12 · Step ${step} of`);
      steps = Number((await place.textContent()).split(" ").pop());
      await playHinted(page);
      await expectState(page, "right");
      await mainButton(page).click();
    }
  }
  await expect(page.getByText("12 of 12 lessons done")).toBeVisible();
  await page.reload();
  await expect(page.locator(".lessons .done")).toHaveCount(12);
});

test("a wrong move is shown, explained and taken back", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("./#/learn?lesson=look-ahead");
  const start = await page.locator("main .board").getAttribute("data-fen");
  await pit(page, "C").click();
  await expectState(page, "wrong");
  await expect(speech(page)).toHaveText(
    "North answers with e and captures 5 seeds. Overall, that move costs you 2 seeds.",
  );
  await expect(page.locator("[data-store=north]")).toHaveAttribute("data-seeds", "16");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("main .board")).toHaveAttribute("data-fen", start);
  await pit(page, "F").click();
  await expectState(page, "right");
});

test("a move that does not feed is refused with its reason", async ({ page }) => {
  await page.goto("./#/learn?lesson=feeding");
  await pit(page, "A").click({ force: true });
  await expect(speech(page)).toContainText("must be fed");
  await expectState(page, "asking");
});

test("a lesson is played by keyboard, and spoken", async ({ page }) => {
  await page.goto("./#/learn?lesson=chains");
  await expect(page.locator("#announcements")).toContainText("Capture two pits with one move.");
  await page.keyboard.press("1");
  await expect(page.getByRole("button", { name: "Try again" })).toBeFocused();
  await expect(page.locator("#announcements")).toContainText("in your own row");
  await page.keyboard.press("Enter");
  await expect(pit(page, "A")).toBeFocused();
  for (let column = 0; column < 4; column++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Continue" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText("Step 2 of 2")).toBeVisible();
});

test("changing language keeps the lesson's place, and French fits 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("./#/learn?lesson=capture");
  await pit(page, "E").click();
  await expectState(page, "right");
  await chooseLanguage(page, "Français");
  await expect(speech(page)).toContainText("cela fait 2 graines");
  expect(await fitsWidth(page)).toBe(true);
  await page.getByRole("button", { name: "Toutes les leçons" }).click();
  await expect(page.locator(".lessons li svg use:first-child")).toHaveCount(17);
  expect(await fitsWidth(page)).toBe(true);
  await expectAccessible(page);
});

test("an unknown lesson is named, as text, above the list", async ({ page }) => {
  await page.goto("./#/learn?lesson=<b>chess");
  await expect(page.getByRole("alert")).toContainText("no lesson or drill called “<b>chess”");
  await expect(page.locator(".lessons li svg use:first-child")).toHaveCount(17);
});

test("a lesson keeps its step after a reload, Back, or a visit to the list", async ({ page }) => {
  await page.goto("./#/learn?lesson=capture");
  await pit(page, "E").click();
  await button(page, "Continue").click();
  await page.reload();
  await expect(page.getByText("Step 2 of 3")).toBeVisible();
  await button(page, "All lessons").click();
  await page.getByRole("link", { name: /Capturing Make/ }).click();
  await expect(page.getByText("Step 2 of 3")).toBeVisible();
  await page.goBack();
  await page.goBack();
  await expect(page.getByText("Step 2 of 3")).toBeVisible();
  await pit(page, "d").click({ force: true });
  await expect(speech(page)).toContainText("Pit d is your opponent’s.");
});

test("the Ouril lesson bans the single seed and gives a second move", async ({ page }) => {
  await page.goto("./#/learn?lesson=ouril");
  await pit(page, "F").click({ force: true });
  await expect(speech(page)).toContainText("Pit F holds a single seed");
  for (const letter of "DF") {
    await pit(page, letter).click();
    await button(page, "Continue").click();
  }
  await pit(page, "C").click();
  await expect(page.getByRole("link", { name: "Play a game" })).toHaveAttribute("href", "#/play?rules=ouril");
});

test("the Nam-Nam lessons follow one another, and a won pit is played from the far row", async ({ page }) => {
  await page.goto("./#/learn?lesson=nam-giving");
  await pit(page, "E").click();
  await expect(speech(page)).toContainText("That pit is North’s, so North took them.");
  await button(page, "Try again").click();
  for (const letter of "AFDa") {
    await expectState(page, "asking");
    await pit(page, letter).click();
    await expectState(page, "right");
    await mainButton(page).click();
  }
  await pit(page, "E").click();
  await expect(page.getByRole("link", { name: "Play a game" })).toHaveAttribute("href", "#/play?rules=nam-nam");
});

test("a drill names the move that lets the win go, and is ticked once it is won", async ({ page }) => {
  await page.goto("./#/learn?drill=win-1");
  await expectState(page, "asking");
  await pit(page, "D").click();
  await expect(speech(page)).toContainText("D lets the win go. With best play");
  await button(page, "Try again").click();
  await pit(page, "E").click();
  await expect(speech(page)).toContainText("still winning");
  await playHinted(page);
  await expect(speech(page)).toContainText("You win 25–21");
  await button(page, "All lessons").click();
  await expect(page.locator(".drills .done")).toHaveText(/Win the game, drill 1/);
});

test("under a translator the lesson is translated, and the step and counts stay true", async ({ page }) => {
  await page.goto("./#/learn?lesson=capture");
  await expectState(page, "asking");
  await translate(page);
  await expect(speech(page)).toContainText("A LONE SEED IN b.");
  await pit(page, "E").click();
  await expect(page.locator("[data-store=south] .count")).toHaveText("2");
  await translate(page);
  await button(page, "Continue").click();
  await expect(page.getByText("Step 2 of 3")).toBeVisible();
  await expect(speech(page)).toContainText("So the pits to aim at");
});

test("a lesson that ends by counting shows the counted score, and its last step alone does not finish it", async ({ page }) => {
  await page.goto("./#/learn?lesson=feeding&step=2");
  await pit(page, "B").click();
  await expect(speech(page)).toContainText("You win 25–23");
  await expect(page.locator("[data-store=south] .count")).toHaveText("25");
  await button(page, "Continue").click();
  await expect(page.getByText("Step 1 of 2")).toBeVisible();
  await button(page, "All lessons").click();
  await expect(page.getByText("0 of 12 lessons done")).toBeVisible();
});

test("a reload does not turn a missed mistake into a first try", async ({ page }) => {
  // F wins at once, and A throws the win away.
  const position = "#/analysis?fen=1-0-0-0-0-4-1-3-1-2-0-0-20-16-S";
  await page.goto("./#/learn");
  const all = [{ link: position, played: "A", due: 0, run: null, answered: 0 }];
  await page.evaluate((data) => localStorage.setItem("oware.mistakes", JSON.stringify({ version: 1, data })), { all });
  await page.goto(`./${position}&moves=A&practice=south`);
  await button(page, "Show the answer").click();
  await expect(speech(page)).toContainText("The best move is F.");
  await page.reload();
  await pit(page, "F").click();
  await button(page, "Next").click();
  await expect(page.getByText("Right at the first try: 0 of 1.")).toBeVisible();
});
