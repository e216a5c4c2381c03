import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { findProgram } from "../../scripts/site/programs.js";
import { FIRST_MOVE } from "../../scripts/site/weight.js";
import { expectAccessible } from "./fixtures.js";
import { DIST, examples, expect, test } from "./site.js";
import { START, board, exchangeMoves } from "./table.js";

const APP_WASM = /app-\w+\.wasm$/;

test("it plays from the root of a server that gets the types wrong", async ({ page, server }) => {
  const types = { ".wasm": "text/plain", ".ftl": "application/octet-stream", ".webmanifest": "text/plain" };
  await page.goto((await server({ folder: DIST, types })).url);
  await exchangeMoves(page, "C");
});

test("the example in docs/hosting.md serves a game", async ({ page, scratch, problems }) => {
  test.skip(!findProgram("python3") && !process.env.OWARE_REQUIRE_BROWSERS, "the example needs python3");
  const cwd = scratch();
  cpSync(DIST, join(cwd, "dist"), { recursive: true });
  const script = examples("hosting.md", "sh")[0].replace(/^make dist.*\n/, "").replace("8000", "0");
  const env = { ...process.env, PYTHONUNBUFFERED: "1" };
  const shell = spawn("sh", ["-ec", script], { cwd, env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  try {
    const origin = `http://127.0.0.1:${String(await once(shell.stdout, "data")).match(/port (\d+)/)[1]}`;
    problems.allowOrigin(origin);
    await page.goto(`${origin}/games/oware`);
    await exchangeMoves(page, "C");
  } finally {
    process.kill(-shell.pid);
  }
});

test("the policy refuses inline scripts, inline styles and other origins", async ({ page, server, problems }) => {
  problems.allow(/Content Security Policy/);
  const other = await server({ folder: DIST });
  await page.goto("./");
  await expect(board(page)).toBeVisible();
  await page.evaluate(async (url) => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => window.refused.push(event.effectiveDirective));
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    document.body.setAttribute("style", "color: red");
    await fetch(url, { mode: "no-cors" }).catch(() => {});
  }, other.url);
  await expect.poll(() => page.evaluate(() => window.refused.sort())).toEqual(["connect-src", "script-src-elem", "style-src-attr"]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("the page describes itself to link previews", async ({ page, request }) => {
  await page.goto("./");
  await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /Oware.*computer/);
  const picture = await page.locator('meta[property="og:image"]').getAttribute("content");
  expect((await request.get(picture.replace(/.*(?=promo\/)/, ""))).headers()["content-type"]).toBe("image/jpeg");
});

test("only the files that the budget counts are needed for the first move", async ({ page, baseURL, problems }) => {
  problems.allow(/engine/);
  await page.route("**", (route) => {
    const path = route.request().url().slice(baseURL.length) || "index.html";
    if (FIRST_MOVE.test(path) || path === "locales/en.ftl") route.continue();
  });
  await page.goto("./", { waitUntil: "commit" });
  await page.locator('[data-fen] [data-pit="A"]').click();
  await expect(board(page)).toHaveAttribute("data-fen", /-N$/);
});

for (const [name, viewport, address] of [
  ["a phone", { width: 360, height: 640 }, "./#/play?lang=fr"],
  ["a phone on its side", { width: 740, height: 360 }, "./"],
  ["a desktop", { width: 1280, height: 800 }, "./"],
  ["an embed", { width: 600, height: 700 }, "./#/play?embed=1"],
]) {
  test(`on ${name} the HTML paints a board that stays put when the wasm arrives`, async ({ page }) => {
    await page.setViewportSize(viewport);
    const held = new Promise((resolve) => page.route(APP_WASM, resolve));
    await page.goto(address);
    const pits = () => page.locator(".pit").evaluateAll((all) => all.map((pit) => JSON.stringify(pit.getBoundingClientRect())).sort());
    await expect(page.locator(".pit").first()).toBeVisible();
    await expect(board(page)).toHaveCount(0);
    const painted = await pits();
    expect(painted).toHaveLength(12);
    await page.evaluate(() => {
      window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach((entry) => (window.shift += entry.value))).observe({ type: "layout-shift" });
    });
    await (await held).continue();
    await expect(board(page)).toHaveAttribute("data-fen", START);
    expect(await pits()).toEqual(painted);
    expect(await page.evaluate(() => window.shift)).toBe(0);
  });
}

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false });

  test("the page says so in every language", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("heading", { name: "Oware needs JavaScript" })).toBeInViewport();
    await expect(page.getByRole("heading", { name: "Le jeu a besoin de JavaScript" })).toBeInViewport();
    await expect(page.getByRole("heading", { name: "O Oware precisa de JavaScript" })).toBeInViewport();
  });
});

test("with WebAssembly off the page says so, the player's language first", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./#/play?lang=fr");
  await expect(page.getByRole("alertdialog").getByRole("heading")).toHaveText(["Le jeu a besoin de WebAssembly", "Oware needs WebAssembly", "O Oware precisa de WebAssembly"]);
  await expectAccessible(page);
});

for (const [name, file, spoil] of [
  ["the wasm is cut off", APP_WASM, (route) => route.abort()],
  ["the wasm is an error page", APP_WASM, (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in to this Wi-Fi</h1>" })],
  ["the script is missing", /app-\w+\.js$/, (route) => route.fulfill({ status: 404 })],
  ["the text is missing", /\.ftl$/, (route) => route.fulfill({ status: 404 })],
]) {
  test(`when ${name}, the page says so and a reload mends it`, async ({ page, problems }) => {
    problems.allow(/Failed to|WebAssembly|integrity/);
    await page.route(file, spoil);
    await page.goto("./");
    await expect(page.getByRole("alertdialog")).toContainText(/could not be downloaded.*pas pu être téléchargé/);
    await page.unroute(file);
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(board(page)).toHaveAttribute("data-fen", START);
  });
}

test("opened as a file, the page asks for a server", async ({ page, problems }) => {
  problems.allow(/file:/);
  await page.goto(pathToFileURL(resolve(DIST, "index.html")).href);
  await expect(page.getByRole("alertdialog")).toContainText("needs a web server");
});

test("playing fetches no other screen, and a screen that fails to come can be tried again", async ({ page, context, problems }) => {
  problems.allow(/app-games|Failed to fetch/);
  let asked = 0;
  await context.route("**/app-games-*", (route) => (++asked === 1 ? route.abort() : route.continue()));
  await page.goto("./");
  await exchangeMoves(page, "F");
  expect(asked).toBe(0);
  await page.locator(".open-menu").click();
  await page.getByRole("dialog").getByRole("link", { name: "Settings" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByLabel("Dark")).toBeVisible();
});
