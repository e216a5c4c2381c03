import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, examples, expect, test } from "./site.js";
import { START, board, exchangeMoves, makeMove } from "./table.js";

// Playwright's way of blocking service workers throws in a sandboxed frame.
test.use({ serviceWorkers: "allow" });

// South's F captures two seeds, for 25.
const LAST_MOVE = "1-1-1-1-1-1-1-1-1-1-1-1-23-13-S";
const AFTER_C = "4-4-0-5-5-5-5-4-4-4-4-4-0-0-N";

const script = (baseURL) => `<script src="${baseURL}embed.js"></script>`;
const game = (page, id = "") => page.frameLocator(`oware-game${id} iframe`);
const set = (page, attributes) =>
  page.locator("oware-game").evaluate((element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }, attributes);

test("embed.js is under 3 KB gzipped", () => {
  expect(gzipSync(readFileSync(join(DIST, "embed.js"))).length).toBeLessThan(3000);
});

test("the examples in docs/embedding.md work", async ({ page, host, baseURL }) => {
  const [element, listening, iframe] = examples("embedding.md", "html").map((html) => html.replaceAll("https://example.org/oware/", baseURL));
  await host.open(element);
  await exchangeMoves(game(page), "C");
  await expect(game(page).locator("html")).toHaveAttribute("lang", "fr");

  await host.open(listening);
  await makeMove(game(page), "F");
  await expect(page.locator("output")).toHaveText("majority: 25–13");

  await host.open(iframe);
  await exchangeMoves(page.frameLocator("iframe"), "C");
});

test("events carry each move and the result, from a host with a strict policy", async ({ page, host, baseURL }) => {
  const policy = { "content-security-policy": `default-src 'none'; img-src data:; script-src ${baseURL}; frame-src ${baseURL}` };
  await host.open(`${script(baseURL)}<oware-game id="g" fen="${LAST_MOVE}"></oware-game>`, policy);
  await makeMove(game(page), "F");
  await expect.poll(() => host.events("end")).toEqual([{ name: "end", id: "g", ending: "majority", score: [25, 13] }]);
  expect(await host.events("move")).toEqual([{ name: "move", id: "g", move: "F", fen: "1-1-1-1-1-0-0-1-1-1-1-1-25-13-N", captured: 2 }]);
  expect(await host.events("ready")).toHaveLength(1);

  await set(page, { fen: null });
  await expect(board(game(page))).toHaveAttribute("data-fen", START);
  await exchangeMoves(game(page), "C");
  await expect.poll(async () => (await host.events("move")).map(({ move }) => move).join("")).toMatch(/^FC[a-f]$/);
});

test("attributes change while it runs, with no reload and no step in the host's history", async ({ page, host, baseURL }) => {
  await host.open(`${script(baseURL)}<oware-game opponent="human"></oware-game>`);
  const frame = game(page);
  const root = frame.locator("html");
  await makeMove(frame, "C");
  await root.evaluate(() => (window.untouched = true));
  const steps = await page.evaluate(() => history.length);

  await set(page, { lang: "fr", theme: "dark" });
  await expect(frame.locator("html[lang=fr][data-theme=dark]")).toBeVisible();
  await expect(board(frame)).toHaveAttribute("data-fen", AFTER_C);
  await set(page, { lang: null, theme: null });
  await expect(frame.locator("html[lang=en]:not([data-theme])")).toBeVisible();
  await expect(board(frame)).toHaveAttribute("data-fen", AFTER_C);

  await set(page, { fen: LAST_MOVE });
  await expect(board(frame)).toHaveAttribute("data-fen", LAST_MOVE);
  await set(page, { fen: "<b>nonsense</b>" });
  await expect(frame.locator(".notice")).toContainText("link");
  await set(page, { view: "analysis", fen: null, moves: "C" });
  await expect(frame.locator("main[data-route=analysis] [data-fen]")).toHaveAttribute("data-fen", AFTER_C);
  await set(page, { view: null, moves: null, opponent: null });
  await expect(frame.locator("main[data-route=play] [data-fen]")).toHaveAttribute("data-fen", START);

  expect(await root.evaluate(() => window.untouched)).toBe(true);
  expect(await page.evaluate(() => history.length)).toBe(steps);
  await set(page, { view: null, fen: null, moves: null, minutes: "5", increment: "3" });
  await expect(game(page).locator(".clock")).toHaveText(["5:00", "5:00"]);
});

test("an element made by script follows a change made while it loads, and survives a move", async ({ page, host, baseURL }) => {
  await host.open(`${script(baseURL)}${script(baseURL)}<div id="a"></div><div id="b"></div>`);
  await page.evaluate(() => {
    const element = document.querySelector("#a").appendChild(document.createElement("oware-game"));
    element.setAttribute("opponent", "human");
    element.setAttribute("moves", "C");
  });
  await expect(board(game(page))).toHaveAttribute("data-fen", AFTER_C);
  await page.evaluate(() => document.querySelector("#b").append(document.querySelector("oware-game")));
  await makeMove(game(page), "a");
  await expect.poll(() => host.events("move")).toHaveLength(1);
});

test("the height fits from 280 px wide up", async ({ page, host, baseURL }) => {
  await host.open(`<body style="margin:0">${script(baseURL)}<oware-game lang="fr"></oware-game>`);
  const spare = () =>
    game(page)
      .locator("html")
      .evaluate((root) => ({
        across: root.scrollWidth - innerWidth,
        below: Math.max(root.scrollHeight - innerHeight, innerHeight - Math.ceil(document.querySelector("#app").getBoundingClientRect().bottom)),
        width: innerWidth,
      }));
  for (const view of ["play", "analysis", "learn", "puzzles", "rules"]) {
    await set(page, { view });
    await expect(game(page).locator(`main[data-route=${view}] :is(h1, h2, [data-fen])`).first()).toBeAttached();
    for (const width of [280, 1100, 600]) {
      await page.setViewportSize({ width, height: 700 });
      await expect.poll(spare, { message: `${view} at ${width}` }).toEqual({ across: 0, below: 0, width });
    }
  }
});

test("it loads only when near, and takes neither focus nor scroll", async ({ page, host, baseURL }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const gap = (height) => `<div style="height:${height}px"></div>`;
  const near = `<oware-game id="near" side="north"></oware-game>`;
  const far = `<oware-game id="far" fen="${LAST_MOVE}" side="north"></oware-game>`;
  await host.open(`${script(baseURL)}<input autofocus>${gap(500)}${near}${gap(12_000)}${far}`);
  await expect.poll(() => host.events("move")).toHaveLength(1);
  expect(requests.filter((url) => url.startsWith(baseURL) && new URL(url).pathname.endsWith("/"))).toHaveLength(1);
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  // The computer's move ends this game by itself.
  const scrolled = await page.evaluate(() => {
    scrollTo(0, document.querySelector("#far").offsetTop - innerHeight + 200);
    return scrollY;
  });
  await expect(game(page, "#far").locator("[data-ending]")).toBeAttached();
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(scrolled);
});

test("embeds are independent of each other and of the player's own games", async ({ page, server, scratch }) => {
  const folder = scratch(DIST);
  const embeds = ["a", "b"].map((id) => `<oware-game id="${id}" opponent="human"></oware-game>`).join("");
  writeFileSync(join(folder, "club.html"), `<!doctype html><link rel="icon" href="data:,">${script("")}${embeds}`);
  // One origin, so that the embeds could reach the player's storage.
  const { url } = await server({ folder });
  await page.goto(`${url}#/play?opponent=human`);
  await makeMove(page, "A");
  const mine = await board(page).getAttribute("data-fen");
  await page.goto(`${url}club.html`);
  const storage = () => page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]);
  const before = await storage();

  await expect(board(game(page, "#a"))).toHaveAttribute("data-fen", START);
  await makeMove(game(page, "#a"), "C");
  await expect(board(game(page, "#b"))).toHaveAttribute("data-fen", START);
  await makeMove(game(page, "#b"), "F");
  await expect(board(game(page, "#a"))).toHaveAttribute("data-fen", AFTER_C);
  expect(await storage()).toEqual(before);
  await page.goto(url);
  await expect(board(page)).toHaveAttribute("data-fen", mine);
});

test("it plays with storage blocked, and says nothing about saving", async ({ page, host, baseURL }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    }
  });
  await host.open(`${script(baseURL)}<oware-game></oware-game>`);
  await exchangeMoves(game(page), "C");
  await expect(game(page).getByText(/saved/)).toHaveCount(0);
});

test("both ends ignore messages from any other window", async ({ page, host, baseURL }) => {
  // The bystander has the game's own origin, so only its window tells it apart.
  await host.open(`<iframe id="bystander" src="${baseURL}rules/en.html"></iframe>${script(baseURL)}<oware-game opponent="human"></oware-game>`);
  await expect(board(game(page))).toHaveAttribute("data-fen", START);
  const bystander = page.frameLocator("#bystander").locator("html");
  await game(page).locator("html").evaluate(() => void (parent.frames[0].sibling = window));
  await bystander.evaluate((_, fen) => {
    parent.postMessage({ oware: "end", ending: "majority", score: [48, 0] }, "*");
    window.sibling.postMessage({ oware: "show", route: `#/play?embed=1&fen=${fen}` }, "*");
  }, LAST_MOVE);
  await page.evaluate(() => {
    postMessage({ oware: "move", move: "A" }, "*");
    const frame = document.querySelector("oware-game").shadowRoot.querySelector("iframe").contentWindow;
    for (const junk of [null, "show", { oware: "show" }, { oware: "show", route: 7 }]) frame.postMessage(junk, "*");
  });
  await makeMove(game(page), "C");
  await expect.poll(() => host.events("move")).toMatchObject([{ move: "C", fen: AFTER_C }]);
  expect(await host.events("end")).toEqual([]);
});

for (const sandbox of ["", "allow-scripts"]) {
  test(`sandbox="${sandbox}" says what to allow`, async ({ page, host, baseURL, problems }) => {
    problems.allow(/sandboxed/);
    await host.open(`<iframe sandbox="${sandbox}" width="280" height="480" src="${baseURL}#/play?embed=1"></iframe>`);
    const notice = page.frameLocator("iframe").locator(".site-notice:visible");
    await expect(notice.locator("[lang=en]")).toContainText("allow-scripts and allow-same-origin");
    await expect(notice.locator("[lang=fr]")).toContainText("allow-scripts et allow-same-origin");
  });
}

test("those two permissions are enough", async ({ page, host, baseURL }) => {
  await host.open(`<iframe sandbox="allow-scripts allow-same-origin" width="600" height="600" src="${baseURL}#/play?embed=1"></iframe>`);
  await exchangeMoves(page.frameLocator("iframe"), "C");
});

test("a visitor can look at the rules and come back, or carry on in the full site", async ({ page, context, host, baseURL }) => {
  await host.open(`${script(baseURL)}<oware-game opponent="human"></oware-game>`);
  const frame = game(page);
  await makeMove(frame, "C");
  const steps = await page.evaluate(() => history.length);
  await frame.getByRole("button", { name: "This game" }).click();
  await frame.getByRole("link", { name: "Rules" }).click();
  await expect(frame.locator("main")).toHaveAttribute("data-route", "rules");
  await frame.locator(".embed-bar").getByRole("link", { name: "Back" }).click();
  await expect(board(frame)).toHaveAttribute("data-fen", AFTER_C);
  expect(await page.evaluate(() => history.length)).toBe(steps);

  const [tab] = await Promise.all([context.waitForEvent("page"), frame.getByRole("link", { name: "Open in Oware" }).click()]);
  await expect(tab.locator("html:not([data-embed]) [data-fen]")).toHaveAttribute("data-fen", AFTER_C);
});

test("a record inside the element is shown from a side and a move, without the engine, in the host's colours", async ({ page, host, baseURL }) => {
  await host.open(examples("embedding.md", "html").find((html) => html.includes("x-ogn")).replaceAll("https://example.org/oware/", baseURL));
  const frame = game(page);
  await expect(board(frame)).toHaveAttribute("data-fen", "4-4-4-4-4-0-5-5-5-5-4-4-0-0-N");
  await expect(frame.locator(".near [data-pit=a]")).toBeVisible();
  await expect(frame.locator(".players")).toContainText("Club champion");
  await expect(frame.locator(".tree")).toContainText("The usual start");
  await expect(frame.locator(".variation")).toHaveCount(1);
  await expect(frame.locator(".engine, .review, .explorer")).toHaveCount(0);
  await expect(frame.locator(".tree [aria-current]")).toHaveCSS("background-color", "rgb(138, 43, 226)");
  await expect(frame.locator("body")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");

  await makeMove(frame, "c");
  const fen = await board(frame).getAttribute("data-fen");
  await set(page, { background: "#102030" });
  await expect(frame.locator("html[data-theme=dark] body")).toHaveCSS("background-color", "rgb(16, 32, 48)");
  await expect(board(frame)).toHaveAttribute("data-fen", fen);
  await page.locator("oware-game script").evaluate((script) => (script.textContent = "1. A a 2. A"));
  await expect(frame.locator(".notice")).toContainText("could not be read");
});
