import { expect, test } from "./fixtures.js";
import { button, open, pit } from "./table.js";

test.use({ hasTouch: true, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

const scroll = (page) => page.evaluate(() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]);

test("a phone names Play, Learn and Puzzles either way up, with big pits and nothing to scroll", async ({ page }) => {
  await open(page, "play?lang=fr");
  for (const [width, height] of [[640, 360], [360, 640]]) {
    await page.setViewportSize({ width, height });
    for (const name of ["Jouer", "Apprendre", "Problèmes"]) {
      expect((await page.locator(".top > nav").getByText(name).boundingBox()).width).toBeGreaterThan(20);
    }
    expect((await page.locator(".top").boundingBox()).height).toBeLessThanOrEqual(48);
    expect(await scroll(page)).toEqual([0, 0]);
  }
  expect((await pit(page, "A").locator(".hollow").boundingBox()).width).toBeGreaterThanOrEqual(48);
});

test("the header keeps to one line at every width", async ({ page }) => {
  await open(page, "settings?lang=fr");
  await page.evaluate(() => {
    document.documentElement.dataset.install = "prompt";
    dispatchEvent(new Event("oware-offer"));
  });
  for (const width of [320, 352, 464, 608, 768, 896, 1000, 1200]) {
    await page.setViewportSize({ width, height: 640 });
    expect.soft((await page.locator(".top").boundingBox()).height, `${width} px`).toBeLessThanOrEqual(60);
  }
});

test("a message covers no button, is not printed, and ends with its screen", async ({ page }) => {
  await page.clock.install();
  await open(page, "play");
  await page.clock.pauseAt(Date.now() + 60_000);
  await open(page, "play?theme=blue&level=2");
  const toast = page.locator(".toast");
  for (const [width, height] of [[640, 360], [360, 640]]) {
    await page.setViewportSize({ width, height });
    const [bar, tools] = await Promise.all([toast, page.locator(".tools")].map((part) => part.boundingBox()));
    expect(tools.y + tools.height).toBeLessThanOrEqual(bar.y);
    expect(await scroll(page)).toEqual([0, 0]);
  }
  await page.emulateMedia({ media: "print" });
  await expect(toast).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await expect(toast).toBeVisible();
  await page.locator(".top .to-learn").click();
  await expect(toast).toHaveCount(0);
});

test("the second tap of a double tap does not land on what the first one brought up", async ({ page }) => {
  await open(page, "play");
  const { x, y } = await button(page, "Menu").boundingBox();
  const tap = () => page.touchscreen.tap(x + 20, y + 20);
  await tap();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => (window.isDoubleTap = true));
  await tap();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => (window.isDoubleTap = false));
  await tap();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a look is chosen in the settings, and is there before the app is", async ({ page, context }) => {
  await open(page, "settings");
  await page.getByLabel("Sunlight").check();
  await expect(page.locator(".seed").first()).toHaveCSS("background-color", "rgb(0, 0, 0)");
  await open(page, "play");
  await context.route("**/*.wasm", () => {});
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator(".first-paint .hollow").first()).toHaveCSS("background-color", "rgb(255, 255, 255)");
});
