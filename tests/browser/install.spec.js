import { chromium, devices } from "@playwright/test";
import { chromiumOptions } from "../../scripts/site/programs.js";
import { expectAccessible } from "./fixtures.js";
import { expect, offlineReady, test } from "./site.js";
import { board, makeMove } from "./table.js";

const installButton = (page) => page.getByRole("button", { name: "Install the app" });

test("Chromium finds it installable, with pictures of the sizes that it declares", async ({ baseURL, scratch, problems }) => {
  // Nothing is installable in the private windows that other tests use.
  const context = await chromium.launchPersistentContext(scratch(), { ...chromiumOptions(), serviceWorkers: "allow" });
  problems.watch(context);
  try {
    const page = await context.newPage();
    const devtools = await context.newCDPSession(page);
    for (const [lang, name] of Object.entries({ en: "Oware", fr: "Awalé" })) {
      await page.goto(`${baseURL}#/play?lang=${lang}`);
      await offlineReady(page);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
      const { errors, data } = await devtools.send("Page.getAppManifest");
      expect(errors).toEqual([]);
      const manifest = JSON.parse(data);
      expect(manifest.name).toBe(name);
      expect(manifest.icons.map((icon) => icon.purpose)).toContain("maskable");
      const apple = { src: await page.locator("link[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
      for (const { src, sizes } of [...manifest.icons, ...manifest.screenshots, apple]) {
        const found = await page.evaluate(async (src) => {
          const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
          return `${width}x${height}`;
        }, src);
        expect(found, src).toBe(sizes);
      }
    }
  } finally {
    await context.close();
  }
});

for (const [name, width] of Object.entries({ phone: 360, laptop: 1024, desktop: 1280 })) {
  test(`on a ${name} the install button shows the browser's prompt, once`, async ({ page }) => {
    await page.setViewportSize({ width, height: 700 });
    await page.goto("./");
    await expect(board(page)).toBeVisible();
    const place = await board(page).boundingBox();
    await page.getByRole("button", { name: "Menu" }).click();
    await expect(installButton(page)).toHaveCount(0);
    await page.evaluate(() => {
      window.prompts = 0;
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => window.prompts++ }));
    });
    await expect(installButton(page)).toBeVisible();
    expect(await board(page).boundingBox()).toEqual(place);
    await installButton(page).click();
    expect(await page.evaluate(() => window.prompts)).toBe(1);
    await expect(installButton(page)).toHaveCount(0);
  });
}

test.describe("on an iPhone", () => {
  const { userAgent, viewport } = devices["iPhone 13"];
  test.use({ userAgent, viewport });

  test("the button gives the Add to Home Screen steps", async ({ page }) => {
    await page.goto("./");
    await page.getByRole("button", { name: "Menu" }).click();
    await installButton(page).click();
    await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
    await expectAccessible(page);
  });

  test("the installed app offers nothing", async ({ page }) => {
    await page.addInitScript(() => (navigator.standalone = true));
    await page.goto("./");
    await page.getByRole("button", { name: "Menu" }).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(installButton(page)).toHaveCount(0);
  });
});

test("persistent storage is asked for once, at the first move", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await page.goto("./#/play?opponent=human");
  await expect(board(page)).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await makeMove(page, "C");
  await makeMove(page, "c");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("the browser's bars follow a forced theme", async ({ page }) => {
  const colour = () =>
    page.evaluate(() => [...document.querySelectorAll("meta[name=theme-color]")].find((meta) => matchMedia(meta.media).matches).content);
  await page.goto("./#/settings?theme=dark");
  expect(await colour()).toBe("#1b1612");
  await page.getByRole("radio", { name: "Light", exact: true }).check();
  await expect.poll(colour).toBe("#f6efe3");
});
