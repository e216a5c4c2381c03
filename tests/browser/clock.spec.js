import { expect, test } from "./fixtures.js";
import { button, expectResult, open, play, storedGames } from "./table.js";

const HOUR_MS = 3_600_000;
const clock = (page, side) => page.locator(`[data-clock=${side}]`);

test.use({ reducedMotion: "reduce" });

test.beforeEach(async ({ context, page }) => {
  await context.clock.install();
  await open(page, "play?opponent=human&minutes=3&increment=2");
  await play(page, "F");
});

test("changing the device's time neither freezes a clock nor loses the game", async ({ page }) => {
  for (const [hours, reading] of [[1, /^2:[34]\d$/], [-1, /^2:[12]\d$/]]) {
    await page.clock.setSystemTime(Date.now() + hours * HOUR_MS);
    await page.clock.runFor(18_000);
    await expect(clock(page, "north")).toHaveText(reading);
  }
});

test("the clocks pause when the board is left, say so, and go on when asked", async ({ page }) => {
  await page.getByRole("link", { name: "Games" }).click();
  await expect(page.locator("[data-game]")).toContainText("Unfinished");
  await page.clock.fastForward("10:00");
  await page.locator("[data-game] a").click();
  await expect(page.locator(".notice")).toContainText("The clocks are paused.");
  await expect(clock(page, "north")).toHaveText(/^(3:00|2:[345]\d)$/);
  await button(page, "Resume").click();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.clock.fastForward("03:01");
  await expectResult(page, "time", "0-0");
  await expect(page.locator(".tools")).toBeInViewport({ ratio: 1 });
});

test("a clock paused in one tab does not run out in another", async ({ page, context }) => {
  await expect.poll(() => storedGames(page)).toHaveLength(1);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, "Pause").click();
  await expect(page.locator(".notice")).toContainText("The clocks are paused.");
  await context.clock.fastForward("05:00");
  await expect(clock(page, "north")).toHaveText(/^(3:00|2:\d\d)$/);
});
