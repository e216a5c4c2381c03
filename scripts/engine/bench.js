// The engine's speed, and the worker's memory and reflexes. Needs `make dist` and `make cli`.
// Usage: node scripts/engine/bench.js [DIST_FOLDER [OWARE_PROGRAM]]

import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

import { startWorker } from "./node-host.js";

/** @param {string} path */
const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const [dist = fromRoot("dist"), oware = fromRoot("target/release/oware")] = process.argv.slice(2);

const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const ENDGAME = "1-0-2-0-1-3-0-2-1-0-1-1-18-18-S";
const POSITIONS = [START, "6-0-7-1-8-2-1-7-0-6-6-0-2-2-S", "0-1-5-3-2-1-0-7-2-1-1-3-10-12-S", ENDGAME];
const RUNS = 5;
const STOPS = 40;

/** @typedef {{ name: string, program: string, args: string[] }} Build */
/** @type {Build[]} */
const BUILDS = [
  { name: "native", program: oware, args: ["uci"] },
  { name: "wasm SIMD", program: fromRoot("scripts/uci-wasm"), args: ["--dist", dist] },
  { name: "wasm scalar", program: fromRoot("scripts/uci-wasm"), args: ["--dist", dist, "--scalar"] },
];

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Every build makes the same searches, so the signature, a sum of node counts, must be the same too.
 * @param {Build} build
 */
function search({ program, args }) {
  const searches = POSITIONS.map((fen) => `ucinewgame\nposition fen ${fen}\ngo nodes 1000000\n`);
  const output = execFileSync(program, args, { input: `setoption name EndgameSeeds value 8\nisready\n${searches.join("")}`, encoding: "utf8" });
  const infos = output.split("bestmove").map((answer) => [...answer.matchAll(/nodes (\d+) time (\d+)/g)]);
  const finals = infos.flatMap((matches) => matches.slice(-1));
  return {
    nodes: sum(finals.map((match) => Number(match[1]))),
    times: finals.map((match) => Number(match[2])),
    signature: sum(infos.flat().map((match) => Number(match[1]))),
  };
}

/** The builds take turns, and each search counts at its fastest, so a busy machine favours none. */
function measureSpeed() {
  const rounds = Array.from({ length: RUNS }, () => BUILDS.map(search));
  BUILDS.forEach(({ name }, build) => {
    const { nodes, signature } = rounds[0][build];
    const fastest = POSITIONS.map((_, at) => Math.min(...rounds.map((round) => round[build].times[at])));
    console.log(`${name}: ${(nodes / sum(fastest) / 1000).toFixed(2)} million nodes/s, signature ${signature}`);
  });
}

/** @param {Build} build */
async function measureStop({ name, program, args }) {
  const engine = spawn(program, args);
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  /** @param {string} command @param {string} answer */
  const ask = async (command, answer) => {
    engine.stdin.write(`${command}\n`);
    while (!(await lines.next()).value.startsWith(answer));
  };
  await ask("isready", "readyok");
  const delays = [];
  for (let stop = 0; stop < STOPS; stop++) {
    engine.stdin.write(`position fen ${POSITIONS[stop % POSITIONS.length]}\ngo infinite\n`);
    await sleep(20 + stop);
    const began = performance.now();
    await ask("stop", "bestmove");
    delays.push(performance.now() - began);
  }
  engine.stdin.end();
  delays.sort((a, b) => a - b);
  const [median, worst] = [delays[STOPS / 2], delays[STOPS - 1]].map((delay) => delay.toFixed(1));
  console.log(`${name}: stops in ${median} ms, ${worst} at worst`);
}

/** Runs the heaviest jobs there are, watching the memory and the longest deaf spell. */
async function measureWorker() {
  /** @type {WebAssembly.Memory | undefined} */
  let memory;
  const instantiate = WebAssembly.instantiate;
  Object.assign(WebAssembly, {
    /** @param {BufferSource} bytes @param {WebAssembly.Imports} imports */
    async instantiate(bytes, imports) {
      const made = await instantiate(bytes, imports);
      // Node compiles a module of its own through here too, and gets a bare instance back.
      if (made.instance) memory = /** @type {WebAssembly.Memory} */ (made.instance.exports.memory);
      return made;
    },
  });
  let answered = () => {};
  const post = startWorker(dist, "", (reply) => {
    if (/^{"Move"|"done":true/.test(reply)) answered();
  });
  /** @param {string} kind @param {string} start @param {object} rest */
  const ask = async (kind, start, rest) => {
    const [began, game] = [performance.now(), { start, ending: "standard", moves: "", pass: 0, stop: null }];
    await new Promise((resolve) => {
      answered = () => resolve(null);
      post(JSON.stringify({ [kind]: { id: 1, game, ...rest } }));
    });
    return (performance.now() - began).toFixed(0);
  };
  console.log(`loading: ${await ask("Play", START, { level: 1, seed: 1 })} ms`);
  let [heard, deafest] = [performance.now(), 0];
  const listener = setInterval(() => {
    deafest = Math.max(deafest, performance.now() - heard);
    heard = performance.now();
  });
  console.log(`the 8-seed tables: ${await ask("Analyse", ENDGAME, { nodes: 1, live: false })} ms`);
  console.log(`a 12-seed ending: ${await ask("Analyse", ENDGAME, { nodes: 1, live: true })} ms`);
  console.log(`another: ${await ask("Review", "0-3-0-1-1-0-2-0-1-3-0-1-17-19-N", { played: "a" })} ms`);
  for (const start of POSITIONS) {
    console.log(`level 10: ${await ask("Play", start, { level: 10, seed: 1 })} ms`);
    await ask("Analyse", start, { nodes: 2_000_000, live: false });
  }
  clearInterval(listener);
  console.log(`longest wait to be heard: ${deafest.toFixed(0)} ms`);
  console.log(`memory: ${((memory?.buffer.byteLength ?? NaN) / 2 ** 20).toFixed(0)} MB`);
}

measureSpeed();
for (const build of BUILDS) await measureStop(build);
await measureWorker();
