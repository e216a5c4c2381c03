// `oware uci` against scripts/uci-wasm, as real processes.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { DIST, ROOT } from "./dist.mjs";

const NATIVE = ["cargo", "run", "--quiet", "--package", "oware-cli", "--", "uci"];
const SIMD = [join(ROOT, "scripts/uci-wasm"), "--dist", DIST];

function talk([program, ...args], commands) {
  const input = Buffer.from(`${commands.join("\n")}\n`, "latin1");
  const output = execFileSync(program, args, { cwd: ROOT, input, encoding: "utf8" });
  return output.replace(/ time \d+ nps \d+/g, "").trimEnd().split("\n");
}

test("native, SIMD and scalar give the same scores, node counts and moves", () => {
  const positions = [
    "startpos",
    "startpos moves FfCb",
    "fen 0-1-0-2-0-27-1-0-2-1-0-3-6-5-S",
    "fen 1-0-2-0-1-3-0-2-1-0-1-1-18-18-N",
    "fen 1-0-2-0-1-0-0-2-1-0-0-1-20-20-S",
  ];
  const settings = ["Hash value 2", "MultiPV value 6", "Ending value repetition", "Level value 4", "Level value 8"];
  const searches = positions.flatMap((position) => [`position ${position}`, "go nodes 30000"]);
  const commands = settings.flatMap((setting) => [`setoption name ${setting}`, ...searches]);
  commands.unshift("uci", "setoption name Seed value 9", "position startpos moves \xff");
  const beforeLevels = positions.length * settings.indexOf("Level value 4");
  const answers = (engine) => {
    let moves = 0;
    // A level reports its progress only when it is slow, so only its moves can be compared.
    return talk(engine, commands).filter((line) => (line.startsWith("bestmove") ? ++moves : moves < beforeLevels));
  };

  const native = answers(NATIVE);
  assert.equal(native.filter((line) => /^bestmove [a-f]$/i.test(line)).length, 25);
  assert.deepEqual(answers(SIMD), native);
  assert.deepEqual(answers([...SIMD, "--scalar"]), native);
});

test("the command line sets the rules, the ending and the level, and OwnBook finds the book", () => {
  const cycle = "position fen 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S moves FfAaBbCcDdEe";
  const slam = "position fen 0-0-0-0-4-2-1-1-0-0-0-0-20-20-S moves F";
  for (const engine of [NATIVE, SIMD]) {
    assert.deepEqual(talk([...engine, "--ending", "repetition"], [cycle, "go depth 1"]), ["bestmove 0000"]);
    assert.equal(talk([...engine, "--rules", "ouril"], [slam, "go depth 1"]).at(-1), "bestmove E");
    assert.match(talk([...engine, "--level", "3"], ["uci"]).join("\n"), /Level type spin default 3 /);
    assert.match(talk(engine, ["setoption name OwnBook value true", "go depth 1"])[0], / nodes 0 pv F[a-f][A-F]/);
  }
});

test("an endless search is ended by stop, by quit and by the end of input", () => {
  for (const engine of [NATIVE, SIMD]) {
    for (const ending of ["stop", "quit", ""]) {
      assert.match(talk(engine, ["go infinite", ending]).at(-1), /^bestmove [A-F]$/);
    }
  }
});

test("uci-wasm says what to do when nothing is built", () => {
  const { status, stderr } = spawnSync(SIMD[0], ["--dist", join(ROOT, "tests")], { encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /make dist/);
});

test("the weights are at most 200 KB gzipped", () => {
  assert.ok(gzipSync(readFileSync(join(DIST, "engine-weights.bin"))).length <= 200_000);
});
