// Playing on the board as a person does.

import { readFileSync } from "node:fs";
import { expect } from "./fixtures.js";

export const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
/** A whole game that North wins 5–27. */
export const WHOLE_GAME = "BbCaAbFaBbCdAcDdFbEaBbAfCeEdFbBfFaDdAfBaFcCbFcDfFeCdEaBf";
/** One seed each, chasing the other round the board: `LAP` brings the position back. */
export const CHASE = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S";
export const LAP = "FfAaBbCcDdEe";

export const board = (page) => page.locator("[data-fen]");
export const pit = (page, letter) => page.locator(`[data-pit="${letter}"]`);
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const fenOf = (page) => board(page).getAttribute("data-fen");
export const expectFen = (page, fen) => expect(board(page)).toHaveAttribute("data-fen", fen);
export const atRest = (page) => expect(board(page)).toHaveAttribute("data-moving", "false");

export async function open(page, hash) {
  await page.goto(`./#/${hash}`);
  await expect(page.locator("main")).toHaveAttribute("data-route", hash.split("?")[0]);
}

export async function play(page, letters) {
  for (const letter of letters) await pit(page, letter).click();
}

/** Presses twice on the same spot, 100 ms apart as the app sees it. `between` waits for what the first press does. */
export async function doubleTap(control, between = () => {}) {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  const press = () => page.mouse.click(x + width / 2, y + height / 2);
  await press();
  await between();
  await page.evaluate(() => (window.isDoubleTap = true));
  await press();
  await page.evaluate(() => (window.isDoubleTap = false));
}

/** Plays a pit, and waits for the move to count. */
export async function makeMove(page, letter) {
  const before = await fenOf(page);
  await play(page, letter);
  await expect(board(page)).not.toHaveAttribute("data-fen", before);
}

/** South plays, and the computer answers. */
export async function exchangeMoves(page, letter) {
  await makeMove(page, letter);
  await expect(board(page)).toHaveAttribute("data-fen", /-S$/, { timeout: 60_000 });
}

export async function fromMenu(page, name) {
  await page.getByRole("button", { name: /^(More|This game)$/ }).click();
  await page.getByRole("dialog").getByText(name, { exact: true }).click();
}

/** Opens New game, and chooses whom to play. */
export async function newGame(page, whom = "Computer") {
  await button(page, "New").click();
  await page.getByRole("dialog").getByRole("button", { name: whom }).click();
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

/** Stores settings before the first page loads, and leaves later changes alone. */
export function withSettings(page, data) {
  return page.context().addInitScript((data) => {
    if (location.protocol === "http:") localStorage["oware.settings"] ??= JSON.stringify({ version: 1, data });
  }, data);
}

/** The games in the database, each with `game`, its main line, at hand. It never creates the database. */
export function storedGames(page) {
  return page.evaluate(async () => {
    if (!(await indexedDB.databases()).some(({ name }) => name === "oware.library")) return [];
    const done = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
    const database = await done(indexedDB.open("oware.library"));
    const texts = await done(database.transaction("texts").objectStore("texts").getAll(IDBKeyRange.bound("game.", "game/")));
    database.close();
    return texts.map((text) => JSON.parse(text).data).map((entry) => ({ ...entry, game: entry.tree.game }));
  });
}

export const storedMoves = async (page) => (await storedGames(page)).map(({ game }) => game.moves).sort();

/** After `setDatabaseFull`, every write to the database fails as it does for want of room. */
export function withFillableDatabase(page) {
  return page.context().addInitScript(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...args) {
      if (sessionStorage.isFull) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, args);
    };
  });
}

export const setDatabaseFull = (page, isFull) => page.evaluate((isFull) => (sessionStorage.isFull = isFull ? "yes" : ""), isFull);

export function fillLocalStorage(page) {
  return page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${index++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

export async function listedMoves(page) {
  return (await page.locator(".moves li").allTextContents()).join("").replace(/[^a-f]/gi, "");
}

/** The seeds drawn and the counts written in each pit and store, in the order of a position's text. */
export function shown(page) {
  return page.evaluate(() => {
    const hollows = [...document.querySelectorAll("[data-pit]"), ...document.querySelectorAll("[data-store]")];
    const each = (read) => hollows.map(read).join("-");
    return {
      seeds: each((hollow) => hollow.querySelectorAll(".seed").length),
      counts: each((hollow) => hollow.querySelector(".count").textContent),
      attributes: each((hollow) => hollow.dataset.seeds),
    };
  });
}

export async function expectShowsItsPosition(page) {
  await atRest(page);
  const counts = (await fenOf(page)).slice(0, -2);
  expect(await shown(page)).toEqual({ seeds: counts, counts, attributes: counts });
}

export async function expectResult(page, ending, score) {
  await expect(page.locator("[data-ending]")).toHaveAttribute("data-ending", ending);
  await expect(page.locator("[data-ending]")).toHaveAttribute("data-score", score);
}

/** Holds back the engine's replies until `window.releaseReplies()`, and lists the workers in `window.workers`. */
export function interceptWorkers(page, { hold = false } = {}) {
  return page.addInitScript((hold) => {
    let held = hold ? [] : null;
    window.workers = [];
    window.heldMoves = () => held.filter(([, data]) => data.includes('"Move"')).length;
    window.releaseReplies = () => {
      const replies = held;
      held = null;
      for (const [worker, data] of replies) worker.dispatchEvent(new MessageEvent("message", { data }));
    };
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.push(this);
        this.addEventListener("message", (event) => {
          if (!held) return;
          held.push([this, event.data]);
          event.stopImmediatePropagation();
        });
      }
    };
  }, hold);
}

export async function chooseLanguage(page, name) {
  await page.locator(".open-menu").click();
  await page.getByRole("button", { name }).click();
}
