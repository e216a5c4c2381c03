// Every screen and dialog. Each is reached in English, and ends with what shows that it is there.

import { PLAYERS, action, boardMenu, playRounds } from "./club.js";
import { importAsAma, markRepertoire } from "./competitor.js";
import { expect } from "./fixtures.js";
import { CHASE, LAP, WHOLE_GAME, button, fromMenu, newGame, open, pit, play } from "./table.js";

const MIDDLE = `moves=${WHOLE_GAME.slice(0, 24)}`;
const click = (name) => (page) => button(page, name).click();
const menu = (name) => (page) => fromMenu(page, name);
const check = (label) => (page) => page.getByLabel(label, { exact: true }).check();
const twoHere = (page) => newGame(page, "Friend here");
const move = (letters) => (page) => play(page, letters);
const header = (name) => async (page) => {
  if (await button(page, "Menu").isVisible()) await button(page, "Menu").click();
  await button(page, name).last().click();
};
const twoVersions = async (page) => {
  await page.locator(".backup input[type=file]").setInputFiles("tests/fixtures/v3/backup.json");
  await page.locator(".last-import").waitFor();
};
const twoGames = async (page) => {
  for (const [query, last] of [[`opponent=human&moves=${WHOLE_GAME.slice(0, -1)}`, "f"], [`level=3&${MIDDLE}`, "F"]]) {
    await open(page, `play?${query}`);
    await play(page, last);
  }
  await open(page, "games");
};
const followLink = async (page) => page.goto(await page.locator("[data-link]").getAttribute("data-link"));
const BEGIN_HOMEWORK = [click("Link for pupils"), followLink, (page) => page.getByLabel("Your name").fill("Ama"), click("Start")];
const FINISH_HOMEWORK = [(page) => pit(page, "F").click(), click("Finish")];

const CLUB = `club?format=swiss&rounds=2&players=${PLAYERS}`;
const act = (name) => (page) => action(page, name).click();
const playedOut = async (page) => {
  await action(page, "start").click();
  await action(page, "next-round").waitFor();
  await playRounds(page, 2);
};

export const SCENES = {
  "first visit": ["play", ".notice"],
  "first tip": ["play", move("C"), ".notice.tip"],
  win: [`play?level=3&side=north&moves=${WHOLE_GAME}`, ".won .face"],
  loss: [`play?level=3&side=south&moves=${WHOLE_GAME}`, ".suggestion a"],
  "new game's options": ["play", newGame, click("Options"), check("3+2"), check("+8"), ".new-game"],
  "how to play": ["play", newGame, click("Options"), (page) => page.locator(".how-to-play").click(), (page) => page.getByLabel("Nam-Nam").check(), ".traditions"],
  "a later round": ["play?opponent=human&round=2&fen=4-4-4-4-4-4-4-4-4-4-4-4-0-0-N-8", ".abroad"],
  "between rounds": ["play?side=south&rules=nam-nam&moves=CaDaEcBdAbBaFaEcFbCfBaF", ".result .match"],
  progress: ["progress", ".ladder"],
  "game with a hint": [`play?level=10&${MIDDLE}`, click("Hint"), ".pit.hint"],
  "game with clocks": ["play", twoHere, check("3+2"), click("Start"), ".clock"],
  "game in a cycle": [`play?opponent=link&side=north&fen=${CHASE}&moves=${LAP.repeat(19)}`, ".offers button"],
  result: [`play?fen=${CHASE}&ending=repetition&moves=${LAP}`, ".tally"],
  "bad link": ["play?moves=AaA&theme=blue", ".toast"],
  "whom to play": ["play", click("New"), ".whom"],
  "new game": ["play", newGame, ".levels"],
  "looking back": [`play?opponent=human&${MIDDLE}`, click("Look back one move"), ".moves .current"],
  "new game with a wrong clock": ["play", twoHere, check("Custom"), (page) => page.getByLabel("Minutes each").fill("x"), ".error"],
  "game menu": ["play", click("This game"), "dialog[open]"],
  "end and count": [`play?${MIDDLE}`, menu("End and count"), "dialog[open] .tally"],
  resign: ["play", menu("Resign"), "dialog[open] .actions"],
  "site menu": ["play", (page) => page.locator(".open-menu").dispatchEvent("click"), "dialog[open]"],
  "embed dialog": [`play?${MIDDLE}`, header("Embed in your site"), "oware-game iframe"],
  embed: [`play?embed=1&${MIDDLE}`, ".embed-bar"],
  analysis: [`analysis?${MIDDLE}&ply=20`, move("A"), ".pit.good"],
  review: [`analysis?${MIDDLE}&review=1`, (page) => page.locator(".slips button").first().click({ timeout: 90_000 }), ".finding"],
  "solved ending": ["analysis?fen=1-0-2-0-1-0-0-2-1-0-0-1-20-20-S&panel=engine", ".solved"],
  report: ["games", importAsAma, (page) => open(page, "games?view=report"), ".figures"],
  repertoire: ["games", markRepertoire, ".departures"],
  "analysis menu": ["analysis", click("This game"), "dialog[open]"],
  comment: ["analysis", menu("Comment"), "textarea"],
  "set-up": ["analysis", menu("Set up a position"), ".set-up"],
  "a move's menu": [`analysis?${MIDDLE}`, click("Edit move"), ".glyphs"],
  arrows: [`analysis?${MIDDLE}`, click("Arrows"), move("Bd"), ".shape"],
  "a game's details": ["analysis", menu("Players, event and result"), ".details"],
  "play from here": ["analysis", menu("Play from here"), ".five-across"],
  publish: ["analysis", menu("Share, export or print"), ".picture"],
  explorer: ["analysis?panel=openings", "[data-book-move]"],
  "own mistake": ["analysis?fen=1-0-0-0-0-4-1-3-1-2-0-0-20-16-S&moves=A&review=1", (page) => page.getByRole("button", { name: "Practise" }).click({ timeout: 90_000 }), ".mistakes"],
  "far away": ["play?opponent=online&minutes=15&increment=5", ".friends"],
  "add a friend": ["play?opponent=online", click("Add a friend"), "dialog[open] .privacy"],
  "offer of friendship": [`play?opponent=online&friend=${"a".repeat(64)}&from=Ama&secret=${"b".repeat(64)}`, "[data-action=befriend]"],
  "no games": ["games", ".no-games"],
  games: ["games", twoGames, "[data-game]"],
  "a game's menu": ["games", twoGames, (page) => page.locator("[data-game] button").first().click(), "dialog[open] .rows"],
  "two versions": ["games", twoVersions, (page) => page.locator("[data-game] button").click(), click("Choose a version"), ".clash"],
  "a new player": ["games?show=players", ".player-form"],
  "refused import": ["games", click("Import"), (page) => page.locator("textarea").fill("1. A a 2. A"), click("Import the text"), ".refused"],
  lessons: ["learn", ".lessons"],
  lesson: ["learn?lesson=chains", ".exercise"],
  "wrong move": ["learn?lesson=look-ahead", (page) => pit(page, "C").click(), "[data-state=wrong]"],
  puzzle: ["puzzles", "[data-state=asking]"],
  drill: ["learn?drill=hold-2", "[data-state=asking]"],
  streak: ["puzzles?puzzle=streak", "[data-state=asking]"],
  "puzzle menu": ["puzzles", click("More"), "dialog[open]"],
  "exercise form": ["puzzles?compose=1&answers=C", ".compose"],
  worksheet: ["puzzles?sheet=mine", click("Add six puzzles"), ".paper"],
  club: [CLUB, act("start"), (page) => action(page, "next-round").waitFor(), (page) => page.getByRole("link", { name: "Back" }).click(), ".club .row"],
  "new tournament": [CLUB, (page) => page.locator("summary").click(), ".chips"],
  pairings: [CLUB, act("start"), (page) => page.locator("[data-result]").first().click(), ".pairing"],
  "a board's menu": [CLUB, act("start"), (page) => boardMenu(page, 0), ".seeds"],
  "a club's player": [CLUB, act("start"), act("players"), click(PLAYERS[4]), "dialog select"],
  standings: [CLUB, playedOut, act("standings"), "[data-player]"],
  projector: [CLUB, act("start"), (page) => action(page, "next-round").waitFor(), menu("Projector view"), ".projector"],
  "cross-table": [CLUB, playedOut, menu("Print"), ".cross-table"],
  clock: ["clock", (page) => page.locator("[data-clock]").first().click(), ".half.running"],
  "the clock's times": ["clock", click("Times"), "dialog[open]"],
  "Nam-Nam lesson": ["learn?lesson=nam-pits&step=2", "[data-state=asking]"],
  homework: ["homework", ".homework"],
  "setting homework": ["homework?new=1", check("Chains"), ".items li"],
  "a pupil's homework": ["puzzles?sheet=4,8", ...BEGIN_HOMEWORK, "[data-state=asking]"],
  "a hand-in": ["puzzles?sheet=3", ...BEGIN_HOMEWORK, ...FINISH_HOMEWORK, ".grade.first-try"],
  "a class's table": ["puzzles?sheet=3", ...BEGIN_HOMEWORK, ...FINISH_HOMEWORK, followLink, "[data-pupil]"],
  rules: ["rules", ".board"],
  settings: ["settings", ".settings"],
};

export async function reach(page, [hash, ...steps]) {
  await open(page, hash);
  for (const step of steps.slice(0, -1)) await step(page);
  await expect(page.locator(steps.at(-1)).first()).toBeVisible();
}

/** Changes the language and theme, which leaves the screen and its dialog as they are. */
export async function dress(page, lang, theme) {
  await page.evaluate((wanted) => {
    const [path, query] = location.hash.split("?");
    location.hash = `${path}?${new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(query)), ...wanted })}`;
  }, { lang, theme });
  await expect(page.locator(`html[lang=${lang}][data-theme=${theme}]`)).toBeAttached();
}

/** As the browser's own setting does, so that media queries follow. */
export async function setTextSize(page, pixels) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: pixels } });
  await expect(page.locator("html")).toHaveCSS("font-size", `${pixels}px`);
}
