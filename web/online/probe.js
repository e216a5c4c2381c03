// Finding out whether a relay would carry a game.

import { KIND, newSecret, publicKey, seal } from "./envelope.js";
import { ANSWER_MS, connect, request } from "./relay.js";

/** Once one relay has passed, the others get this much longer. */
const PATIENCE_MS = 1500;

/** @typedef {import("./pool.js").Pool} Pool */
/** @typedef {"works" | "refuses" | "withholds" | "unreachable"} Verdict */

/**
 * Posts a message that lasts a minute, as a game would, and reads it over a second connection, as the opponent would.
 * @param {Pool} pool
 * @param {string} url
 * @param {number} time In seconds.
 * @returns {Promise<Verdict>}
 */
export async function probe(pool, url, time) {
  const key = newSecret();
  const author = publicKey(key);
  const topic = author.slice(0, 20);
  const [writing, reading] = [connect(url, pool.Socket), connect(url, pool.Socket)];
  const { writer } = pool.connectionTo(url);
  try {
    await Promise.all([writing.opened, reading.opened]);
    const event = JSON.parse(seal({ text: "test", topic, secret: key, key, time, expires: time + 60 }));
    writer.count();
    if (!(await writing.relay.publish(event).then(() => true, () => false))) return "refuses";
    return await new Promise((resolve) => {
      // A relay may say yes a moment before it stores.
      request(reading.relay, [{ kinds: [KIND], "#d": [topic], authors: [author] }], {
        event: () => resolve("works"),
        stored: () => setTimeout(resolve, ANSWER_MS / 4, "withholds"),
        ended: () => resolve("withholds"),
      });
    });
  } catch {
    return "unreachable";
  } finally {
    [writing, reading].forEach(({ relay }) => relay.close());
  }
}

/**
 * The first `count` of `urls` to pass {@link probe}. If none does they are the first listed, since the game can still begin by link.
 * @param {Pool} pool
 * @param {string[]} urls
 * @param {number} count
 * @param {number} time In seconds.
 * @returns {Promise<string[]>}
 */
export function choose(pool, urls, count, time) {
  if (urls.length <= 1) return Promise.resolve(urls);
  return new Promise((resolve) => {
    /** @type {string[]} */
    const passed = [];
    const finish = () => resolve((passed.length ? passed : urls).slice(0, count));
    const tries = urls.map(async (url) => {
      if ((await probe(pool, url, time)) !== "works") return;
      if (passed.push(url) === count) finish();
      else setTimeout(finish, PATIENCE_MS);
    });
    Promise.all(tries).then(finish);
    setTimeout(finish, ANSWER_MS);
  });
}
