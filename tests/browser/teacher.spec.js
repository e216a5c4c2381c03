import { expect, expectAccessible, test } from "./fixtures.js";
import { button, pit } from "./table.js";
import { expectState, fitsWidth, host, speech } from "./teaching.js";

test.use({ reducedMotion: "reduce" });

const FEN = "2-1-0-3-0-5-3-0-6-4-5-3-8-8-S";
const QUESTION = "Save <b>A</b> & *B*; how?";

test("a position becomes an exercise, whose draft survives a reload and whose words stay as typed", async ({ page }) => {
  await page.goto(`./#/puzzles?compose=1&fen=${FEN}`);
  await page.getByLabel("Your question").fill(QUESTION);
  await expect(button(page, "Try it")).toBeDisabled();
  for (const letter of "DFBD") await pit(page, letter).click();
  await expect(page).toHaveURL(/answers=BF/);
  await page.reload();
  await expect(page.getByText("Accepted: B or F.")).toBeVisible();
  await page.getByLabel("Position").fill(FEN.replace("8-S", "9-S"));
  await expect(page.locator(".error")).toContainText("49");
  await page.getByLabel("Position").fill(FEN);
  await button(page, "Embed").click();
  await expect(speech(page.frameLocator("dialog[open] iframe"))).toHaveText(QUESTION);
  await page.keyboard.press("Escape");
  await button(page, "Try it").click();
  await expect(speech(page)).toHaveText(QUESTION);
  await pit(page, "D").click();
  await expect(speech(page)).toHaveText("D is not the answer: d then captures 5 seeds.");
  await button(page, "Try again").click();
  await pit(page, "F").click();
  await expect(speech(page)).toHaveText("That’s right! B is right too.");
});

test("the question comes back from Analysis with the position reached there", async ({ page }) => {
  await page.goto(`./#/puzzles?compose=1&fen=${FEN}&answers=B&question=${encodeURIComponent(QUESTION)}`);
  await page.getByRole("link", { name: "Change it in Analysis" }).click();
  await expect(page.locator("main")).toHaveAttribute("data-route", "analysis");
  await pit(page, "D").click();
  await expect(page).toHaveURL(/moves=D|game=/);
  await page.reload();
  await page.getByRole("link", { name: "Use this position in your exercise" }).click();
  await expect(page.getByLabel("Your question")).toHaveValue(QUESTION);
  await expect(page.getByLabel("Position")).toHaveValue("2-1-0-0-1-6-4-0-6-4-5-3-8-8-N");
});

test("an exercise is embedded by its attributes, and a faulty one names its fault", async ({ page }) => {
  await host(page, `<oware-game fen="${FEN.replace("S", "N")}" answers="d"></oware-game>`);
  const frame = page.frameLocator("iframe");
  await expect(speech(frame)).toHaveText("Find the best move.");
  await pit(frame, "d").click();
  await expectState(frame, "right");
  await page.goto(`./#/puzzles?fen=${FEN}&answers=C`);
  await expect(page.getByRole("alert")).toContainText("“C” is not a legal move");
});

test("a worksheet takes puzzles and exercises, and prints six to a page with an answer key", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(`./#/puzzles?compose=1&fen=${FEN}&answers=BF&question=${encodeURIComponent(QUESTION)}`);
  await button(page, "Add to the worksheet").click();
  await button(page, "Show").click();
  await page.getByLabel("Puzzles by number").fill("2, 9999");
  await button(page, "Add").click();
  await expect(page.getByRole("alert")).toHaveText("There is no puzzle “9999”.");
  await page.getByLabel("Puzzles by number").fill("2, 2000");
  await page.keyboard.press("Enter");
  await button(page, "Add six puzzles").click();
  await button(page, "Clear").click();
  await button(page, "Undo").click();
  await page.reload();
  await expect(page.locator(".ask p").first()).toHaveText(QUESTION);
  await expect(page.locator(".answer-key li")).toHaveCount(9);
  expect((await page.locator(".answer-key li").allTextContents()).slice(0, 2)).toEqual(["B or F", "D a F (puzzle 2)"]);
  expect(await fitsWidth(page)).toBe(true);
  await expectAccessible(page);
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format, margin: { top: "15mm", bottom: "15mm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(3);
  }
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(":is(a, button, input):visible")).toHaveCount(0);
});
