// The built worker in dist/, run under Node: `make dist`, then `node --test tests/engine/*.test.mjs`.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { fetchFile, startWorker } from "../../scripts/engine/node-host.js";
import { DIST, ROOT } from "./dist.mjs";

const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const ENDGAME = "1-0-2-0-1-3-0-2-1-0-1-1-18-18-S";
const FOREVER = 2 ** 32 - 1;

const game = (start, moves = "") => ({ start, ending: "standard", moves, pass: 0, stop: null });
const play = (id, level, moves = "") => ({ Play: { id, game: game(START, moves), level, seed: 5 } });
const analyse = (id, start, nodes, live = false) => ({ Analyse: { id, game: game(start), nodes, live } });
const review = (id, moves, played) => ({ Review: { id, game: game(START, moves), played } });

const BOOK = readFileSync(join(ROOT, "public/packs/book.bin"));
const found = (bytes) => ({ ok: true, arrayBuffer: async () => bytes });
const missing = async () => ({ ok: false, status: 404 });

/** Every request is posted at once, while the worker is still loading. */
function open(requests, query = "", folder = DIST, fetchBook = missing) {
  const replies = [];
  let wake = () => {};
  const hear = (message) => {
    replies.push(JSON.parse(message));
    wake();
  };
  const fetch = (url) => (url.pathname.endsWith("/packs/book.bin") ? fetchBook() : fetchFile(url));
  const post = startWorker(folder, query, hear, undefined, fetch);
  const send = (request) => post(typeof request === "string" ? request : JSON.stringify(request));
  requests.forEach(send);
  const next = async () => {
    while (replies.length === 0) await new Promise((resolve) => (wake = resolve));
    return replies.shift();
  };
  return { send, next };
}

test("requests sent while it loads are answered in order, the same with and without SIMD", async () => {
  const requests = [play(1, 1), play(2, 8, "F"), analyse(3, START, 20000), analyse(4, ENDGAME, 20000)];
  const answers = [];
  for (const query of ["", "scalar"]) {
    const { next } = open(requests, query);
    answers.push([await next(), await next(), await next(), await next()]);
  }
  assert.deepEqual(answers[0], answers[1]);
  assert.deepEqual(answers[0].map((reply) => (reply.Move ?? reply.Analysis).id), [1, 2, 3, 4]);
  assert.match(answers[0][1].Move.pit, /^[a-f]$/);
  assert.equal(answers[0][2].Analysis.analysis.lines.length, 6);
});

test("live analysis deepens until it is cancelled, and a waiting job can be dropped", async () => {
  const { send, next } = open([analyse(1, START, FOREVER, true), play(2, 3), play(3, 3)]);
  const [first, second] = [(await next()).Analysis, (await next()).Analysis];
  assert.ok(!second.done && second.analysis.depth > first.analysis.depth);
  send({ Cancel: { id: 2 } });
  send({ Cancel: { id: 1 } });
  let reply = await next();
  for (; reply.Analysis; reply = await next()) assert.equal(reply.Analysis.done, false);
  assert.equal(reply.Move.id, 3);
});

test("tables whose building was cancelled are finished by the next job", async () => {
  const { send, next } = open([play(1, 1), analyse(2, ENDGAME, FOREVER)]);
  await next();
  send({ Cancel: { id: 2 } });
  send(analyse(3, "1-0-2-0-1-0-0-2-1-0-0-1-20-20-S", 1));
  const { id, analysis } = (await next()).Analysis;
  assert.equal(id, 3);
  assert.deepEqual(analysis.lines.map((line) => line.proven), [true, true, true]);
});

/** Every reply up to a job's last. */
async function until(id, next) {
  const replies = [await next()];
  while (replies.at(-1).Analysis?.id !== id || !replies.at(-1).Analysis.done) replies.push(await next());
  return replies;
}

test("a 12-seed ending waits for its tables, with progress, while a move goes ahead", async () => {
  const { send, next } = open([analyse(1, ENDGAME, 1, true), play(2, 1)]);
  assert.equal((await next()).Move.id, 2);
  const first = (await next()).Building;
  send({ Cancel: { id: 1 } });
  send({ Review: { id: 3, game: game(ENDGAME), played: "A" } });
  const replies = await until(3, next);
  const percents = [first, ...replies.flatMap((reply) => reply.Building ?? [])].map(({ percent }) => percent);
  assert.deepEqual(percents, Array.from({ length: 99 }, (_, index) => index + 1));
  assert.ok(replies.at(-1).Analysis.analysis.lines.every(({ proven, count }) => proven && count >= 18));
});

test("with little memory, 12 seeds are searched and 8 are still solved", async () => {
  const { next } = open([analyse(1, ENDGAME, 1, true), analyse(2, "1-0-2-0-1-0-0-2-1-0-0-1-20-20-S", 1)], "#small");
  const counted = async (id) => (await until(id, next)).at(-1).Analysis.analysis.lines.map(({ count }) => count !== null);
  assert.deepEqual([await counted(1), await counted(2)], [Array(4).fill(false), Array(3).fill(true)]);
});

test("a review waits for the book while moves go ahead, and is the same on any worker", async () => {
  let deliver;
  const slow = open([review(1, "", "A"), play(2, 10)], "", DIST, () => new Promise((resolve) => (deliver = resolve)));
  assert.equal((await slow.next()).Move.id, 2);
  deliver(found(BOOK));
  const { analysis } = (await slow.next()).Analysis;
  assert.deepEqual(analysis.lines.map((line) => line.moves[0]), ["F", "A"]);

  const reviewWith = async (fetchBook) => {
    const { next } = open([review(1, "F", "f"), review(2, "", "A")], "scalar", DIST, fetchBook);
    await next();
    return (await next()).Analysis.analysis;
  };
  assert.deepEqual(await reviewWith(async () => found(BOOK)), analysis);
  const without = await reviewWith(missing);
  assert.notDeepEqual(without, analysis);
  assert.deepEqual(await reviewWith(async () => found(BOOK.subarray(0, -1))), without);
  assert.deepEqual(await reviewWith(() => Promise.reject(new Error("offline"))), without);
});

test("a review gives up on a book that never comes", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const { next } = open([review(1, "", "A"), play(2, 1)], "", DIST, () => new Promise(() => {}));
  assert.equal((await next()).Move.id, 2);
  context.mock.timers.runAll();
  assert.equal((await next()).Analysis.id, 1);
});

test("the book is fetched once, and only for a job that could use it", async () => {
  let fetches = 0;
  const ouril = { Analyse: { id: 2, game: { ...game(START), rules: "ouril" }, nodes: 100, live: false } };
  const { send, next } = open([play(1, 7), ouril], "", DIST, async () => (fetches++, found(BOOK)));
  await next();
  await next();
  assert.equal(fetches, 0);
  for (const request of [review(3, "", "A"), play(4, 10)]) {
    send(request);
    await next();
  }
  assert.equal(fetches, 1);
});

test("a bad request is named, and the next one is answered", async () => {
  const over = { Play: { id: 3, game: game("0-0-0-0-0-1-0-0-0-0-0-1-25-21-S"), level: 1, seed: 0 } };
  const { next } = open(["{", play(1, 1, "FF"), play(2, 11), over, play(4, 1)]);
  for (const cause of [/unreadable/, /move 2 \(F\)/, /1 to 10/, /game is over/]) {
    assert.match((await next()).Failed.detail, cause);
  }
  assert.equal((await next()).Move.id, 4);
});

test("missing or damaged files are reported", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "oware-engine-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const copy = (name) => cpSync(join(DIST, name), join(folder, name));
  const failure = async (query) => (await open([], query, folder).next()).Failed.detail;
  ["engine-worker.js", "engine-weights.bin"].forEach(copy);
  assert.match(await failure(""), /engine-simd\.wasm: HTTP 404/);
  assert.match(await failure("scalar"), /engine-scalar\.wasm: HTTP 404/);
  copy("engine-simd.wasm");
  writeFileSync(join(folder, "engine-weights.bin"), "<!doctype html>");
  assert.match(await failure(""), /not a network file/);
  const weights = readFileSync(join(DIST, "engine-weights.bin"));
  weights[100_000] ^= 1;
  writeFileSync(join(folder, "engine-weights.bin"), weights);
  assert.match(await failure(""), /network file is damaged/);
});

test("a browser without SIMD gets the scalar build", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "oware-engine-"));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const name of ["engine-worker.js", "engine-weights.bin", "packs/engine-scalar.wasm"]) {
    cpSync(join(DIST, name), join(folder, name));
  }
  context.mock.method(WebAssembly, "validate", () => false);
  assert.equal((await open([play(1, 6)], "", folder).next()).Move.id, 1);
});
