import { expectAccessible } from "./fixtures.js";
import { expect, test } from "./site.js";
import { START, board, exchangeMoves, makeMove } from "./table.js";

const preview = (page) => page.frameLocator("dialog oware-game iframe");
const choose = (page, group, name) => page.getByRole("group", { name: group }).getByRole("radio", { name, exact: true }).check();
async function openDialog(page) {
  for (const name of ["Menu", "Embed in your site"]) await page.getByRole("button", { name, exact: true }).click();
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the dialog previews the game on show, and both forms of its code work on another site", async ({ page, host }) => {
  await page.goto("./");
  await exchangeMoves(page, "C");
  const fen = await board(page).getAttribute("data-fen");
  await openDialog(page);
  await expect(board(preview(page))).toHaveAttribute("data-fen", fen);
  await expectAccessible(page);

  await choose(page, "Start from", "A new game");
  await expect(board(preview(page))).toHaveAttribute("data-fen", START);
  await makeMove(preview(page), "A");
  await expect(board(page)).toHaveAttribute("data-fen", fen);
  await choose(page, "Start from", "This position");
  await choose(page, "level", "4");
  await choose(page, "Language", "Français");
  await choose(page, "Theme", "Dark");
  await expect(preview(page).locator("html[lang=fr][data-theme=dark]")).toContainText(/Niveau\s4/);

  const codes = [];
  for (const form of ["Script (fits itself)", "Plain iframe"]) {
    await choose(page, "Code", form);
    await page.getByRole("button", { name: "Copy the code" }).click();
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("Copied");
    codes.push(await page.evaluate(() => navigator.clipboard.readText()));
    await expect(page.locator("dialog code")).toHaveText(codes.at(-1));
  }
  for (const code of codes) {
    await host.open(code);
    await expect(board(page.frameLocator("iframe"))).toHaveAttribute("data-fen", fen);
    await expect(page.frameLocator("iframe").locator("html[lang=fr][data-theme=dark]")).toContainText(/Niveau\s4/);
  }
});

test("it opens again after closing, and says when the clipboard refuses", async ({ page }) => {
  await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
  await page.goto("./");
  for (let visit = 0; visit < 2; visit++) {
    await openDialog(page);
    await expect(board(preview(page))).toHaveAttribute("data-fen", START);
    await page.getByRole("button", { name: "Copy the code" }).click();
    await expect(page.getByRole("dialog").getByRole("status")).toContainText("Select it and copy it");
    await page.keyboard.press("Escape");
    await expect(page.locator("oware-game")).toHaveCount(0);
  }
});

test("a study is embedded with its names, notes and variations", async ({ page, host }) => {
  await page.goto(`./#/analysis?engine=off&ply=1&${new URLSearchParams({ record: '[South "Ama"] 1. F {</script> usual} f (1... a)' })}`);
  await expect(page.locator(".variation")).toHaveCount(1);
  await openDialog(page);
  await host.open(await page.locator("dialog code").textContent());
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".analysis")).toContainText(/Ama.*<\/script> usual/s);
  await expect(frame.locator(".variation")).toHaveCount(1);
  await expect(frame.locator(".tree [aria-current]")).toHaveText("1. F");
});

test("a game keeps its clock, and a worksheet says that it cannot be embedded", async ({ page }) => {
  await page.goto("./#/play?opponent=human&minutes=5&increment=3");
  await expect(board(page)).toHaveAttribute("data-fen", START);
  await openDialog(page);
  await expect(preview(page).locator(".clock").first()).toContainText("5:00");
  await page.keyboard.press("Escape");
  await page.goto("./#/puzzles?sheet=4,8");
  await openDialog(page);
  await expect(page.getByRole("dialog")).toContainText("cannot be embedded");
  await page.getByRole("button", { name: "Embed a new game instead" }).click();
  await expect(board(preview(page))).toHaveAttribute("data-fen", START);
});
