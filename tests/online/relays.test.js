// The relay layer against each habit of public relays, and against a real relay.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { startRelay } from "../../scripts/site/relay.js";
import { StandIn, sockets } from "../../scripts/site/stand-in.js";
import { deriveKey, mark, newSecret, publicKey, sharedSecret } from "../../web/online/envelope.js";
import { Pool } from "../../web/online/pool.js";
import { choose, probe } from "../../web/online/probe.js";
import { network, newKey, seat, seconds } from "./network.js";

const POW = { refusesWrites: "pow: difficulty 0 is less than 28" };
const SIGN_IN = { refusesReads: "auth-required: sign in first" };

test("the real relay and the stand-in both pass the test, and carry a message that is left for later", async (context) => {
  const servers = [await startRelay(), await new StandIn().listen()];
  context.after(() => Promise.all(servers.map((server) => server.stop())));
  // A pool's timers are a page's, and would keep this process alive for a minute.
  const later = setTimeout;
  context.mock.method(globalThis, "setTimeout", (...args) => later(...args).unref());
  for (const { url } of servers) {
    assert.equal(await probe(new Pool(sockets().ws), url, seconds()), "works");
    const one = seat(new Pool(sockets().ws), { relays: [url] });
    one.say("F");
    while (one.delivery !== "sent") await sleep(10);
    const other = seat(new Pool(sockets().ws), { relays: [url] });
    other.say("f");
    while (!other.heard.has("F") || !one.heard.has("f")) await sleep(10);
    [one, other].forEach(({ channel }) => channel.close());
  }
});

test("the stand-in keeps kind 30078 from other people, as relays now do", () => {
  const [relay, said] = [new StandIn(), []];
  const { receive } = relay.accept({ address: "a", write: (text) => said.push(JSON.parse(text)[0]), close() {} });
  receive(JSON.stringify(["EVENT", finalizeEvent({ kind: 30078, created_at: seconds(), tags: [], content: "" }, generateSecretKey())]));
  receive(JSON.stringify(["REQ", "all", {}]));
  assert.deepEqual(said, ["OK", "EOSE"]);
});

test("a relay passes only if it takes a message and gives it to somebody else, and only those are chosen", async (context) => {
  const { urls, device, pass } = network(context, POW, { withholds: true }, SIGN_IN, { isDown: true }, {}, {});
  const verdicts = Promise.all(urls.map((url) => probe(device(), url, seconds())));
  const chosen = [choose(device(), urls, 3, seconds()), choose(device(), urls.slice(0, 4), 3, seconds())];
  await pass(5000);
  assert.deepEqual(await verdicts, ["refuses", "withholds", "withholds", "unreachable", "works", "works"]);
  assert.deepEqual(await Promise.all(chosen), [urls.slice(4), urls.slice(0, 3)]);
});

for (const [name, habit] of Object.entries({ "ask for work": POW, "swallow posts": { withholds: true }, "ask us to sign in": SIGN_IN, "go down": { isDown: true } })) {
  test(`a game moves on to spare relays when its own ${name}`, async (context) => {
    const { relays, urls, pass, pair } = network(context, {}, {}, {}, {}, {});
    const [one, other] = await pair({ relays: urls.slice(0, 3), spares: urls });
    one.say("F");
    await pass(10_000);
    assert.deepEqual(relays.map((relay) => relay.posts.length), [1, 1, 1, 0, 0]);
    for (const relay of relays.slice(0, 3)) {
      relay.habits = habit;
      relay.restartEmpty();
    }
    await pass(100);
    other.say("f");
    await pass(10_000);
    assert.ok(one.heard.has("f"));
    assert.equal(other.delivery, "sent");
  });
}

test("a message that is swallowed is not called sent, and one that is only not echoed is", async (context) => {
  const { urls, device, pass } = network(context, { withholds: true }, { skipsSender: true });
  const seats = urls.map((url) => seat(device(), { relays: [url] }));
  seats.forEach((each) => each.say("F"));
  await pass(5000);
  assert.deepEqual(seats.map((each) => each.delivery), ["refused", "sent"]);
});

for (const prefix of ["pow", "blocked", "restricted", "auth-required", "invalid"]) {
  test(`an event refused as "${prefix}" is never sent again, even on a new socket`, async (context) => {
    const { relays, urls, device, pass } = network(context, { refusesWrites: `${prefix}: no` });
    const pool = device();
    const one = seat(pool, { relays: urls });
    one.say("F");
    await pass(300_000);
    pool.reopen();
    await pass(400_000);
    assert.deepEqual([relays[0].posts.length, one.delivery], [1, "refused"]);
  });
}

test("a relay that asks for a rest gets a longer one each time, and the message goes when it can", async (context) => {
  const { relays, pass, pair } = network(context, { refusesWrites: "rate-limited: slow down" });
  const [one, other] = await pair();
  one.say("F");
  await pass(120_000);
  assert.deepEqual([relays[0].posts.length, one.delivery], [4, "resting"]);
  relays[0].habits = {};
  await pass(120_000);
  assert.ok(other.heard.has("F"));
});

test("a relay that ends a subscription keeps its socket, and is asked again only after a rest", async (context) => {
  const { relays, urls, device, pass } = network(context, SIGN_IN, { mostSubscriptions: 0, closesPastCap: true });
  const one = seat(device(), { relays: urls });
  await pass(45_000);
  assert.deepEqual(relays.map(({ seen }) => [seen.connections, seen.requests]), [[1, 1], [1, 4]]);
  assert.equal(one.delivery, "offline");
});

test("at 8 posts a minute, a move every 1.5 s never waits", async (context) => {
  const { relays, pass, pair } = network(context, ...Array(3).fill({ postsAMinute: 8 }));
  const seats = await pair();
  let longest = 0;
  for (let move = 0; move < 100; move++) {
    const start = Date.now();
    seats[move % 2].say(`move ${move}`);
    await pass(1500);
    longest = Math.max(longest, (seats[1 - (move % 2)].heard.get(`move ${move}`) ?? Infinity) - start);
  }
  assert.ok(longest <= 200, `${longest} ms`);
  assert.deepEqual(relays.map((relay) => relay.banned.size), [0, 0, 0]);
});

test("quick play reaches an opponent who can use only one of the relays", async (context) => {
  const { relays, urls, device, pass } = network(context, {}, {}, {});
  const seats = [device(), device(relays.slice(0, 2))].map((pool) => seat(pool, { relays: urls }));
  for (let move = 0; move < 60; move++) {
    seats[move % 2].say(`move ${move}`);
    await pass(1000);
    assert.ok(seats[1 - (move % 2)].heard.has(`move ${move}`), `move ${move}`);
  }
});

test("50 friends and 30 games share one connection and three subscriptions, and a new game fetches only itself", async (context) => {
  const { relays, urls, device, pass } = network(context, { mostSubscriptions: 3 });
  const [relay] = relays;
  const [own, other] = [newKey(), newKey()];
  const [home, away] = [device(), device()];
  const options = Array.from({ length: 80 }, (_, index) => ({ relays: urls, topic: `topic ${index}`, authors: index < 70 ? [own.author, other.author] : [] }));
  const theirs = options.map((each) => seat(away, { ...each, key: other.key }));
  theirs.forEach((each) => each.say("stored"));
  await pass(10_000);
  const ours = options.map((each) => seat(home, { ...each, key: own.key }));
  ours[0].channel.hurry(true);
  await pass(45_000);
  assert.ok(ours.every((each) => each.heard.has("stored")));

  const before = relay.seen.bytes;
  seat(home, { relays: urls, topic: "new" });
  theirs[79].say("live");
  await pass(1000);
  assert.ok(ours[79].heard.has("live"));
  assert.ok(relay.seen.bytes - before < 5000, `${relay.seen.bytes - before} bytes`);
  assert.equal(relay.seen.connections, 2);
  assert.ok(relay.seen.mostSubscriptions <= 3);
});

test("a socket that dies silently is replaced within a claim's grace", async (context) => {
  const { relays, urls, device, pass } = network(context, {});
  const waiting = seat(device(), { relays: urls });
  waiting.channel.hurry(true);
  await pass(1000);
  relays[0].dieSilently();
  seat(device(), { relays: urls }).say("F");
  await pass(20_000);
  assert.ok(waiting.heard.has("F"));
});

test("before a claim every relay is asked again, even one whose socket has died", async (context) => {
  const { relays, urls, device, pass } = network(context, {}, {});
  const waiting = seat(device(), { relays: urls });
  await pass(1000);
  relays[1].dieSilently();
  seat(device(), { relays: [urls[1]] }).say("F");
  const heard = waiting.channel.refresh().then(() => waiting.heard.has("F"));
  await pass(30_000);
  assert.ok(await heard);
});

test("a relay that restarts empty gets both players' messages from the one who is there", async (context) => {
  const { relays, pass, pair } = network(context, {});
  const [one, other] = await pair();
  one.say("F");
  other.say("f");
  await pass(5000);
  other.channel.close();
  relays[0].restartEmpty();
  await pass(5000);
  assert.equal(relays[0].events.size, 2);
});

test("a message dated too far ahead is refused once, and goes as soon as it is dated afresh", async (context) => {
  const { pass, pair } = network(context, {});
  const [one, other] = await pair();
  one.say("F", 3600);
  await pass(1000);
  assert.equal(one.delivery, "refused");
  one.say("F");
  await pass(1000);
  assert.ok(other.heard.has("F"));
});

test("derived keys and marks depend on the private key, and cannot be worked out from public ones", () => {
  const [key, other, salt] = [newSecret(), newSecret(), newSecret()];
  assert.equal(sharedSecret(key, publicKey(other)), sharedSecret(other, publicKey(key)));
  assert.equal(deriveKey(key, salt), deriveKey(key, salt));
  assert.equal(new Set([deriveKey(key, salt), deriveKey(other, salt), deriveKey(key, other), sharedSecret(salt, publicKey(key))]).size, 4);
  assert.equal(mark(key, "F"), mark(key, "F"));
  assert.equal(new Set([mark(key, "F"), mark(key, "E"), mark(other, "F")]).size, 3);
});
