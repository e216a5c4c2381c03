import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";

/** Weighs a site of incompressible files, given in kilobytes. */
function weigh(files) {
  const folder = mkdtempSync(join(tmpdir(), "oware-weight-"));
  for (const [path, size] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), randomBytes(size * 1000));
  }
  const result = spawnSync(process.execPath, ["scripts/weigh.js", folder], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  return result;
}

test("one language counts before the first move, and promo/ and packs/ never count", () => {
  const site = { "app-1.wasm": 330, "locales/en.ftl": 15, "locales/fr.ftl": 15, "engine.wasm": 500, "promo/a.jpg": 500, "packs/b.bin": 500, "locales/en-rest.ftl": 30 };
  assert.equal(weigh(site).status, 0);
});

test("a heavy app fails", () => {
  const { status, stdout } = weigh({ "index.html": 10, "app-1.wasm": 330, "locales/en.ftl": 1, "locales/fr.ftl": 15 });
  assert.equal(status, 1);
  assert.match(stdout, /first move: OVER/);
});

test("a heavy site fails", () => {
  const { status, stdout } = weigh({ "app-1.wasm": 300, "engine.wasm": 1701 });
  assert.equal(status, 1);
  assert.match(stdout, /outside packs\/ and promo\/: OVER/);
});

test("a folder with no site in it fails", () => {
  assert.match(weigh({ "notes.txt": 1 }).stderr, /no site to weigh/);
});
