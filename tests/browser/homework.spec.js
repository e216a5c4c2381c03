import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./fixtures.js";
import { button, pit } from "./table.js";
import { expectState, fitsWidth, mainButton } from "./teaching.js";

test.use({ reducedMotion: "reduce" });

const EXERCISE = "fen=2-1-0-3-0-5-3-0-6-4-5-3-8-8-S&answers=BF&question=Save+<b>A</b>";
const link = (page) => page.locator("[data-link]").getAttribute("data-link");
const grades = (page, name) => page.locator(`[data-pupil="${name}"] .grade`).evaluateAll((all) => all.map((it) => it.ariaLabel));

async function answer(page, letter, state = "right") {
  await expectState(page, "asking");
  await pit(page, letter).click();
  await expectState(page, state);
  await mainButton(page).click();
}

async function begin(page, address, name) {
  await page.goto(address);
  await page.getByLabel("Your name").fill(name);
  await button(page, "Start").click();
}

test("homework goes out, is done by two pupils on one tablet, and comes back to the table", async ({ page, device }) => {
  await page.goto("./#/homework?new=1");
  await page.getByLabel("Chains").check();
  await page.getByLabel("Title").fill("Week 1");
  await page.goto(`./#/puzzles?compose=1&${EXERCISE}`);
  await button(page, "Add to homework").click();
  await button(page, "Show").click();
  await button(page, "Make the link").click();
  const given = await link(page);
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();

  const tablet = await device();
  await tablet.emulateMedia({ reducedMotion: "reduce" });
  await begin(tablet, given, "=Ama");
  await answer(tablet, "E");
  await expect(tablet.locator(".exercise button:not(.pit)")).toHaveText(["Skip for now"]);
  await answer(tablet, "C", "wrong");
  await tablet.reload();
  await answer(tablet, "D");
  await button(tablet, "Skip for now").click();
  await button(tablet, "Hand in what I have done").click();
  const early = await link(tablet);

  await begin(tablet, given, "Kofi");
  await button(tablet, "Skip for now").click();
  await expect(tablet.locator(".speech")).toHaveText("Save <b>A</b>");
  await answer(tablet, "B");
  await button(tablet, "Hand in what I have done").click();
  const kofi = await link(tablet);

  await tablet.goto(given);
  await tablet.getByRole("link", { name: /Continue as .?=Ama.? \(1 of 2\)/ }).click();
  await tablet.getByRole("link", { name: "Continue" }).click();
  await answer(tablet, "F");
  const late = await link(tablet);
  await tablet.goto(late);
  await expect(tablet.getByRole("alert").first()).toContainText("not set on this device");
  await tablet.getByLabel("The link you gave your pupils").fill(given);
  await button(tablet, "Collect here").click();
  await expect(tablet.locator("[data-pupil]")).toHaveCount(1);
  await tablet.close();

  await page.goto(late.slice(0, -6));
  await expect(page.getByRole("alert")).toContainText(/from .?=Ama.? was cut off/);
  await page.goto(late);
  await expect(page.locator(".receipt")).toContainText("was added");
  await page.getByLabel("Links from pupils").fill(`Miss: ${early}.\n(${kofi}) ${late} ${kofi.slice(0, -3)}`);
  await button(page, "Add to the table").click();
  await expect(page.locator(".card .receipt")).toHaveText([/counts once/, /Kofi.? was added/, /counts once/, /Kofi.? was cut off/]);
  await page.reload();
  await expect(page.locator("[data-pupil]")).toHaveCount(2);
  expect(await grades(page, "=Ama")).toEqual(["Solved after one miss", "Right at the first try"]);
  expect(await grades(page, "Kofi")).toEqual(["Not done", "Right at the first try"]);
  await expect(page.locator(".hardest")).toContainText("Hardest: question 1.");
  const download = page.waitForEvent("download");
  await button(page, "Save for a spreadsheet").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("\r\n'=Ama,1,2,Solved after one miss,");
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await fitsWidth(page)).toBe(true);
  await expectAccessible(page);
  await button(page, "Delete").click();
  await button(page, "Undo").click();
  await expect(page.getByRole("link", { name: /Week 1/ })).toContainText("2 hand-ins");
});

test("a worksheet's link for pupils has no key, and is played", async ({ page }) => {
  await page.goto("./#/puzzles?sheet=2,4");
  await button(page, "Link for pupils").click();
  const given = await link(page);
  await page.goto(given.slice(0, -4));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await begin(page, given, "Ama");
  await expectState(page, "asking");
  await expect(page.locator(".answer-key")).toHaveCount(0);
  await pit(page, "D").click();
  await answer(page, "F");
  await expect(page.getByRole("heading", { name: "Question 2 of 2" })).toBeVisible();
});
