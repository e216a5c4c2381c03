import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder } from "../../scripts/site/files.js";
import { languagePacks } from "../../scripts/site/locales.js";
import { DIST, expect, offlineReady, test } from "./site.js";
import { START, board, exchangeMoves, fenOf } from "./table.js";

test.use({ serviceWorkers: "allow" });

/** Each with what shows that it has opened. */
const SCREENS = { analysis: "[data-fen]", games: "[data-game]", learn: ".lessons", rules: ".board", puzzles: "[data-fen]", settings: ".settings", progress: ".ladder", club: ".club", clock: ".half" };

const cachedPaths = (page) =>
  page.evaluate(async () => {
    const names = (await caches.keys()).filter((name) => !name.endsWith("ledger"));
    const requests = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map((request) => request.url);
  });

const keptFiles = () => filesUnder(DIST).filter((path) => !/^(promo\/|packs\/|online\.json|sw\.js)/.test(path) && !languagePacks().flat().includes(path));

test("after one visit every screen, language and level works with the server gone", async ({ page, context, server, problems }) => {
  // The list of relays, and packs that were never used, are out of reach.
  problems.allow(/\/packs\/|online\.json/);
  const site = await server({ folder: DIST, base: "/a/b/" });
  await page.goto(site.url);
  await offlineReady(page);
  const expected = keptFiles();
  expect((await cachedPaths(page)).filter((path) => !path.includes("/packs/")).sort()).toEqual(expected.map((path) => site.url + path.replace(/^index\.html$/, "")).sort());
  await page.close();
  site.close();

  const tab = await context.newPage();
  await tab.goto(`${site.url}index.html?from=a-friend#/play?level=10`);
  await exchangeMoves(tab, "F");
  const fen = await fenOf(tab);
  await tab.goto(site.url);
  await expect(tab.locator("html[data-returning] [data-fen]")).toHaveAttribute("data-fen", fen);
  for (const lang of ["fr", "en"]) {
    for (const [route, sign] of Object.entries(SCREENS)) {
      await tab.goto(`${site.url}#/${route}?lang=${lang}`);
      await expect(tab.locator(`html[lang=${lang}] main[data-route=${route}] ${sign}`).first()).toBeVisible();
    }
  }
  await tab.goto(`${site.url}rules/fr.html`);
  await expect(tab.locator("html")).toHaveAttribute("lang", "fr");
});

test("copies on one origin keep to their own caches, and mend them", async ({ page, server, scratch }) => {
  const folder = scratch(DIST);
  cpSync(DIST, join(folder, "inner"), { recursive: true });
  const site = await server({ folder });
  await page.goto(`${site.url}inner/`);
  await offlineReady(page);
  await page.evaluate(() => caches.open("someone else's"));
  const before = await page.evaluate(() => caches.keys());
  await page.goto(site.url);
  await offlineReady(page);
  expect(await page.evaluate(() => caches.keys())).toEqual(expect.arrayContaining(before));
  expect(await page.evaluate(async () => (await fetch("promo/preview.jpg")).ok)).toBe(true);

  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(async () => (await cachedPaths(page)).filter((path) => !path.includes("/packs/")).length).toBe(keptFiles().length);
  site.close();
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-fen", START);
});

test("a host that adds to every page still gets an offline copy", async ({ page, server, scratch }) => {
  const folder = scratch(DIST);
  const index = join(folder, "index.html");
  writeFileSync(index, readFileSync(index, "utf8").replace("</body>", "<p hidden>Hosted by us</p></body>"));
  const site = await server({ folder });
  await page.goto(site.url);
  await offlineReady(page);
  site.close();
  await page.reload();
  await expect(board(page)).toHaveAttribute("data-fen", START);
});

test("Download everything says that it is all here only when it is", async ({ page, server, scratch, problems }) => {
  problems.allow(/\/packs\//);
  const options = { folder: scratch(DIST) };
  const book = join(options.folder, "packs/book.bin");
  writeFileSync(book, readFileSync(book).subarray(0, 100));
  const site = await server(options);
  await page.goto(`${site.url}#/settings`);
  await page.getByLabel("Download everything").click();
  await expect(page.getByText("The download failed")).toBeVisible();
  options.folder = DIST;
  await page.getByLabel("Download everything").click();
  await expect(page.getByText("Everything is on this device")).toBeVisible();
  expect(await cachedPaths(page)).toContainEqual(expect.stringContaining("packs/book.bin"));
});
