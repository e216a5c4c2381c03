// Seeded rough handling. OWARE_ACTIONS and OWARE_SEED make it longer or different.

import { expect, test } from "./fixtures.js";
import { START, exchangeMoves, interceptWorkers, storedGames, withSettings } from "./table.js";

const ACTIONS = Number(process.env.OWARE_ACTIONS ?? 300);
const SEED = Number(process.env.OWARE_SEED ?? 1);
const SIZES = [[360, 640], [640, 360], [320, 568], [1280, 720]];
const ROUTES = [
  ...["play", "play", "play", "analysis", "games", "learn", "learn?lesson=chains", "puzzles", "progress", "homework", "homework?new=1", "rules", "settings"],
  ...["play?level=10", "play?side=north&level=7", "play?opponent=human", "play?moves=AA", "analysis?moves=FfCbBc&review=1"],
  ...["analysis?panel=openings&moves=Ff", "analysis?practice=due", "analysis?record=1.+F+%7BNote%7D+f+(a)"],
  ...["learn?drill=win-2", "puzzles?puzzle=streak", "puzzles?compose=1", "puzzles?sheet=mine"],
  "play?level=8&fen=1-1-1-1-1-1-2-3-1-0-0-0-16-20-S-8",
  ...["club", "club?view=home", "clock", "clock?minutes=1"],
  "play?level=4&fen=1-2-0-0-3-4-1-2-1-2-0-1-16-15-S",
];
/** These lose a game because they were asked to, leave the page or go online. */
const AVOIDED = ".destructive, [target], [download], [type=file], [data-action]:not(.club *)";

test.use({ hasTouch: true });

function seeded(seed) {
  return (count) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * count);
  };
}

/** The rules written a second time, so that the app is not its own judge. */
function replay(fen, moves) {
  const seeds = fen.split("-").slice(0, 14).map(Number);
  for (const letter of moves) {
    const origin = "ABCDEFabcdef".indexOf(letter);
    const [side, far] = origin < 6 ? [0, 6] : [1, 0];
    let at = origin;
    for (; seeds[origin] > 0; seeds[origin]--) {
      do at = (at + 1) % 12;
      while (at === origin);
      seeds[at]++;
    }
    const taken = [];
    for (; at >= far && at < far + 6 && [2, 3].includes(seeds[at]); at--) taken.push(at);
    const leavesSome = seeds.slice(far, far + 6).some((count, column) => count && !taken.includes(far + column));
    for (const pit of leavesSome ? taken : []) [seeds[12 + side], seeds[pit]] = [seeds[12 + side] + seeds[pit], 0];
  }
  return seeds.join("-");
}

function gathered(counts) {
  const seeds = counts.split("-").map(Number);
  const total = (row, store) => seeds.slice(row, row + 6).reduce((sum, count) => sum + count, seeds[store]);
  return `${"0-".repeat(12)}${total(0, 12)}-${total(6, 13)}`;
}

/**
 * A game is a copy if it is first stored with the first moves of another, which no link gave it.
 * A new game is stored before its fourth move, so four moves alike are no coincidence.
 */
function watchForCopies(context) {
  return context.addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (text, key) {
      if (key.startsWith("game.")) {
        const { facts, tree } = JSON.parse(text).data;
        const [known, opening] = [JSON.parse(localStorage.openings ?? "{}"), tree.game.moves.slice(0, 4)];
        const isGiven = facts.origin !== "played" || facts.help?.includes("given_position");
        if (!(key in known) && !isGiven && opening.length === 4 && Object.values(known).includes(opening)) localStorage.doubled = text;
        localStorage.openings = JSON.stringify({ ...known, [key]: opening });
      }
      return put.call(this, text, key);
    };
  });
}

/**
 * Everything at one instant when no seed is moving, since the computer may move at any time.
 * It must be seen twice running: the address and storage change a moment before their events arrive.
 */
async function snapshot(page) {
  const found = await page.waitForFunction((last) => {
    if (!document.querySelector("main") || document.querySelector("[data-moving=true]")) return null;
    const boards = [...document.querySelectorAll("[data-fen]")].map((board) => {
      const hollows = [...board.querySelectorAll("[data-pit]"), ...board.querySelectorAll("[data-store]")];
      const each = (read) => hollows.map(read).join("-");
      const [drawn, written] = [each((hollow) => hollow.querySelectorAll(".seed").length), each((hollow) => hollow.querySelector(".count").textContent)];
      return { counts: board.dataset.fen.slice(0, -2), drawn, written };
    });
    const seen = {
      boards,
      listed: document.querySelector(".play .moves") && [...document.querySelectorAll(".moves li")].map((row) => row.textContent).join("").replace(/[^a-f]/gi, ""),
      hash: location.hash,
      crashed: Boolean(document.querySelector("dialog.site-notice")),
    };
    const before = last.text;
    last.text = JSON.stringify(seen);
    return before === last.text && JSON.parse(before);
  }, { text: "" }, { polling: 30 });
  const value = await found.jsonValue();
  await found.dispose();
  return value;
}

/** Taps or clicks the middle of a random match: whatever lies on top takes it. */
async function tap(page, selector, random) {
  // Drawn whatever the page holds, so that a seed always gives the same actions.
  const [pick, byMouse] = [random(1 << 20), random(2)];
  const point = await page.evaluate(([selector, avoided, pick]) => {
    const within = document.querySelector("dialog[open]") ?? document;
    const matches = [...within.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const element = matches[pick % matches.length];
    if (!element) return null;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return document.elementFromPoint(...point)?.closest(avoided) ? null : point;
  }, [selector, AVOIDED, pick]);
  if (point) await (byMouse ? page.mouse.click(...point) : page.touchscreen.tap(...point));
}

test(`${ACTIONS} random actions from seed ${SEED} break, lose and double nothing`, async ({ page, context }) => {
  test.setTimeout(120_000 + ACTIONS * 1000);
  const random = seeded(SEED);
  const pick = (options) => options[random(options.length)];
  await withSettings(page, { pace: 110 });
  await interceptWorkers(context);
  await watchForCopies(context);
  let tabs = [page];
  const played = new Set();

  async function checkOnce() {
    const { boards, listed, hash, crashed } = await snapshot(page);
    const games = await storedGames(page);
    expect(crashed).toBe(false);
    for (const { counts, drawn, written } of boards) {
      // A game that ends by counting is shown with its rows in the stores.
      expect([counts, gathered(counts)]).toContain(drawn);
      expect(written).toBe(drawn);
      expect(drawn.split("-").reduce((total, count) => total + Number(count), 0)).toBe(48);
    }
    expect([...played].filter((id) => !games.some((game) => game.id === id)), "games lost").toEqual([]);
    // Before a second move, a game may be only the computer's opening, which is not kept.
    for (const { id, game } of games) if (game.moves.length > 1) played.add(id);
    expect(await page.evaluate(() => localStorage.doubled), "a game was doubled").toBeUndefined();
    if (listed === null) return;
    const link = new URLSearchParams(hash.split("?")[1]);
    const holders = games.filter(({ game }) => game.moves === listed);
    if (listed !== (link.get("moves") ?? "") || link.has("game")) expect(holders, `${listed} is stored`).not.toEqual([]);
    const starts = [START, link.get("fen") ?? START, ...holders.map(({ game }) => game.start)];
    expect(starts.map((start) => replay(start, listed)), `the board after ${listed}`).toContain(boards[0].counts);
  }
  // A move reaches the database, and then other tabs, a moment after it is drawn.
  const check = () => expect(checkOnce).toPass({ timeout: 10_000, intervals: [150] });

  const actions = {
    "play a pit": [30, () => tap(page, ".pit.playable, .sheet-head button", random)],
    "tap any pit": [6, () => tap(page, ".pit", random)],
    "tap any control": [22, () => tap(page, "main :is(a, button, input), a, button, input", random)],
    "undo or redo": [7, () => tap(page, ".tool:is(:nth-child(2), :nth-child(3))", random)],
    "new game or confirm": [4, async () => {
      await tap(page, ".play .tool:first-child", random);
      await tap(page, ".primary", random);
    }],
    "run a tournament": [2, async () => {
      const address = `#/club?format=${pick(["swiss", "round-robin", "knockout"])}&players=Ama,Esi,Kofi,Yaw,Zoé`;
      await page.evaluate((address) => (location.hash = address), address);
      await page.locator("[data-action=start]").dispatchEvent("click");
      await page.locator("[data-south]").first().waitFor();
      for (let taps = 0; taps < 12; taps++) await tap(page, pick(["[data-result], .sheet button", ".next-step button", "main button"]), random);
    }],
    key: [7, () => page.keyboard.press(pick(["1", "3", "6", "ArrowLeft", "ArrowRight", "Home", "End", "Escape", "Escape"]))],
    language: [2, async () => {
      await tap(page, ".open-menu", random);
      await tap(page, ".languages button", random);
    }],
    route: [4, () => page.evaluate((route) => (location.hash = `#/${route}`), pick(ROUTES))],
    "return to the game": [4, async () => {
      await page.keyboard.press("Escape");
      await page.locator("nav a").first().dispatchEvent("click");
    }],
    "back or forward": [3, () => page.evaluate((step) => (step > 0 || navigation.canGoBack) && history.go(step), pick([-1, -1, 1]))],
    rotate: [2, () => page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES)))],
    "kill the worker": [1, () => page.evaluate(() => window.workers.at(-1)?.terminate())],
    wait: [3, () => page.waitForTimeout(random(300))],
    check: [6, check],
    reload: [1, async () => {
      await check();
      await page.reload();
      await check();
    }],
    "same address in a new tab": [1, async () => {
      await tabs.find((tab) => tab !== page)?.close();
      tabs = [page, await context.newPage()];
      await tabs[1].goto(page.url());
      page = tabs[1];
    }],
    "other tab": [2, async () => {
      page = tabs.find((tab) => tab !== page) ?? page;
      await page.bringToFront();
      // A tab hears that it is back in view; a window beside the other does not.
      if (random(2)) await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    }],
  };
  const deck = Object.entries(actions).flatMap(([name, [weight]]) => Array(weight).fill(name));

  await page.goto("./");
  // However the actions fall, there is a game to lose.
  await exchangeMoves(page, "C");
  await check();
  expect(played.size).toBe(1);
  const recent = [];
  for (let count = 1; count <= ACTIONS; count++) {
    const name = pick(deck);
    recent.push(`${count} ${name}`);
    try {
      // Outside a step, each call makes Playwright walk through all the calls before it.
      await test.step(name, actions[name][1]);
    } catch (error) {
      console.log(`At ${page.url()}, after: ${recent.slice(-12).join(", ")}`);
      throw error;
    }
    if (count % 1000 === 0) console.log(`${count} actions, ${played.size} games kept`);
  }
  await check();
});
