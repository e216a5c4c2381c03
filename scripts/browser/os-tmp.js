// Usage: node scripts/browser/online-speed.js [FOLDER]
// Plays 100 moves online through three relays on loopback, and times each move and a return to the network.

import { startRelay } from "../site/relay.js";
import { spread, startBench } from "./bench.js";

/** A game that is still going on after all of these. */
const MOVES = "FfAaBbCcDdEe".repeat(9).slice(0, 100);
const CHASE = "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S";
const OUTAGES = 5;

const relays = await Promise.all([1, 2, 3].map(() => startRelay()));
const bench = await startBench(relays.map(({ url }) => url));

async function player() {
  const { page } = await bench.phone();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const traffic = { bytes: 0, posts: 0 };
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => (traffic.bytes += payload.length));
    socket.on("framesent", ({ payload }) => {
      traffic.bytes += payload.length;
      traffic.posts += Number(String(payload).startsWith('["EVENT"'));
    });
  });
  await page.addInitScript(() => {
    /** @type {Record<string, number>} */
    const times = {};
    const note = (/** @type {string} */ name) => (times[name] ??= performance.timeOrigin + performance.now());
    Reflect.set(window, "times", times);
    addEventListener("click", () => note("tapped"), true);
    new MutationObserver(() => note("shown")).observe(document, { subtree: true, attributeFilter: ["data-fen"] });
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (/** @type {string} */ text) {
      if (text.startsWith('["EVENT"')) note("posted");
      this.addEventListener("message", ({ data }) => data.startsWith('["OK"') && note("accepted"));
      send.call(this, text);
    };
  });
  /** The times noted since the last call. @returns {Promise<Record<string, number>>} */
  const takeTimes = () =>
    page.evaluate(() => {
      const times = Reflect.get(window, "times");
      const taken = { ...times };
      Object.keys(times).forEach((name) => delete times[name]);
      return taken;
    });
  return { page, traffic, takeTimes };
}

const [south, north] = [await player(), await player()];
await south.page.goto(`${bench.url}#/play?opponent=online&minutes=60&fen=${CHASE}`);
await south.page.click("[data-action=invite]");
await north.page.goto(String(await south.page.getAttribute("[data-invite]", "data-invite")));
await north.page.click("[data-action=join]");
await north.page.waitForSelector("[data-online=playing]");

/** @param {string} letter */
async function move(letter, meanwhile = async () => {}) {
  const [mover, other] = letter < "a" ? [south, north] : [north, south];
  await Promise.all([mover.takeTimes(), other.takeTimes()]);
  await mover.page.click(`.playable[data-pit=${letter}]`);
  await meanwhile();
  await other.page.waitForSelector(`[data-fen$=${letter < "a" ? "N" : "S"}]`);
  await mover.page.waitForTimeout(150);
  const [{ tapped, posted, accepted }, { shown }] = await Promise.all([mover.takeTimes(), other.takeTimes()]);
  return { shown, whole: shown - tapped, roundTrip: accepted - posted };
}

const moves = [];
for (const letter of MOVES.slice(0, 4)) moves.push(await move(letter));
console.log(`From the tap to the other board: ${spread(moves.map(({ whole }) => whole))}`);
console.log(`The same, less the relay's round trip: ${spread(moves.map(({ whole, roundTrip }) => whole - roundTrip))}`);
for (const { traffic } of [south, north]) console.log(`One player: ${Math.round(traffic.bytes / 1000)} KB, ${traffic.posts / relays.length} posts to each relay`);

// The relays come back empty after 10 s, with no word from the browser that anything has changed.
const returns = [];
for (const letter of "CcDdEeFf".slice(0, 3)) {
  let back = 0;
  await Promise.all(relays.map((relay) => relay.stop()));
  const { shown } = await move(letter, async () => {
    await south.page.waitForTimeout(10_000);
    await Promise.all(relays.map((relay) => relay.start().then(() => (back ||= Date.now()))));
  });
  returns.push(shown - back);
}
console.log(`From a relay's return to the waiting move on the other board: ${spread(returns)}`);
await bench.close();
await Promise.all(relays.map((relay) => relay.stop()));
