// The same journeys in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { startRelay } from "../../scripts/site/relay.js";
import { serve } from "../../scripts/site/server.js";
import { BROWSERS } from "./browsers.js";
import { until } from "./webdriver.js";

const DIST = process.env.OWARE_DIST ?? "dist";
const START = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
const WHOLE_GAME = "BbCaAbFaBbCdAcDdFbEaBbAfCeEdFbBfFaDdAfBaFcCbFcDfFeCdEaBf";
const WHOLE_GAME_SCORE = "5-27";

const fen = (browser) => browser.run(() => document.querySelector("[data-fen]")?.dataset.fen);

/** Opens a board and keeps a list of its errors, which WebDriver does not report. */
async function awaitBoard(browser) {
  const position = await until("the board", () => fen(browser));
  await browser.run(() => {
    window.errors = [];
    console.error = (error) => window.errors.push(String(error));
    addEventListener("error", (event) => console.error(event.message));
    addEventListener("unhandledrejection", (event) => console.error(event.reason));
    addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective));
  });
  return position;
}

/** Plays South's first playable pit, waits for the computer, and returns the result if the game is over. */
async function exchangeMoves(browser) {
  const position = await fen(browser);
  const pit = await until("a playable pit", () =>
    browser.run(() => document.querySelector("[data-pit]:not([aria-disabled=true], :disabled)")?.dataset.pit),
  );
  await browser.click(`[data-pit="${pit}"]`);
  const { score } = await until("the computer's move", () =>
    browser.run((position) => {
      const [now, score] = ["fen", "score"].map((name) => document.querySelector(`[data-${name}]`)?.dataset[name]);
      // The last position is on show a moment before the result is.
      const canPlay = document.querySelector("[data-pit]:not([aria-disabled=true], :disabled)");
      return (score || (now !== position && now.endsWith("S") && canPlay)) && { score };
    }, position),
  );
  assert.deepEqual(await browser.run(() => window.errors), []);
  return score;
}

/** Runs in the page: a fixed-depth search by one build of the engine. */
function search(query) {
  return new Promise((resolve, reject) => {
    const worker = new Worker(`engine-worker.js?uci${query}`);
    let info;
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }) => {
      info = data.match(/depth 10 .*score \w+ -?\d+ nodes \d+/)?.[0] ?? info;
      if (!data.includes("bestmove")) return;
      worker.terminate();
      resolve(info);
    };
    for (const line of ["position startpos moves Ff", "go depth 10"]) worker.postMessage(line);
  });
}

for (const { name, start, missing } of BROWSERS) {
  if (missing && !process.env.OWARE_REQUIRE_BROWSERS) {
    test(name, { skip: `${name} is not tested: install ${missing}` });
    continue;
  }

  describe(name, () => {
    const folder = mkdtempSync(join(tmpdir(), "oware-host-"));
    const servers = [];
    let browser;

    async function newServer(options = { folder: DIST, base: "/games/oware/" }) {
      servers.push(await serve(options));
      return servers.at(-1);
    }

    before(async () => {
      assert.ok(!missing, `${name} is required: install ${missing}`);
      browser = await start();
      console.log(`${name} ${browser.version}`);
    });

    after(async () => {
      for (const server of servers) server.close();
      rmSync(folder, { recursive: true });
      await browser?.close();
    });

    test("plays a whole game against the computer, and resumes after a reload", async () => {
      const site = await newServer();
      await browser.open(`${site.url}rules/en.html`);
      await browser.run(() => localStorage.setItem("oware.settings", '{"version":1,"data":{"pace":0}}'));
      await browser.open(`${site.url}#/play?level=5`);
      assert.equal(await awaitBoard(browser), START);
      await exchangeMoves(browser);
      const position = await fen(browser);
      await browser.reload();
      assert.equal(await awaitBoard(browser), position);

      let score;
      while (!score) score = await exchangeMoves(browser);
      const [south, north] = score.split("-").map(Number);
      assert.ok(south + north === 48 || Math.max(south, north) > 24, score);
    });

    test("plays a whole game online against Chromium, through a real relay", { skip: name === "Chromium" }, async (context) => {
      const [relay, host] = await Promise.all([startRelay(), BROWSERS[0].start()]);
      context.after(() => Promise.all([relay.stop(), host.close()]));
      const site = await newServer({ folder: DIST, relays: [relay.url] });
      const press = async (player, selector) => {
        await until(selector, () => player.run((selector) => Boolean(document.querySelector(selector)), selector));
        await player.click(selector);
      };
      await host.open(`${site.url}#/play?opponent=online&minutes=10`);
      await press(host, "[data-action=invite]");
      await browser.open(await until("the invitation", () => host.run(() => document.querySelector("[data-invite]")?.dataset.invite)));
      await press(browser, "[data-action=join]");
      for (const letter of WHOLE_GAME) await press(letter < "a" ? host : browser, `.playable[data-pit="${letter}"]`);
      for (const player of [host, browser]) {
        assert.equal(await until("the result", () => player.run(() => document.querySelector("[data-score]")?.dataset.score)), WHOLE_GAME_SCORE);
      }
      await browser.open("about:blank");
    });

    test("plays with the server gone", async () => {
      const site = await newServer();
      await browser.open(site.url);
      await until("the service worker", () => browser.run(() => navigator.serviceWorker.controller?.state === "activated"));
      site.close();
      // Firefox's driver makes every reload a hard one, which passes the service worker by.
      await browser.open("about:blank");
      await browser.open(site.url);
      await awaitBoard(browser);
      await exchangeMoves(browser);
    });

    test("runs an embed on another site", async () => {
      const listen = `heard = []; for (const name of ["ready", "move"]) addEventListener("oware-" + name, () => heard.push(name))`;
      const site = await newServer();
      const html = `<!doctype html><script>${listen}</script><script src="${site.url}embed.js"></script>`;
      writeFileSync(join(folder, "index.html"), `${html}<oware-game lang="fr" style="width: 600px"></oware-game>`);
      await browser.open((await newServer({ folder })).url.replace("127.0.0.1", "localhost"));
      await until("oware-ready", () => browser.run(() => window.heard.length));
      await browser.enterEmbed();
      await awaitBoard(browser);
      await exchangeMoves(browser);
      await until("the height to fit", () => browser.run(() => Math.abs(document.documentElement.offsetHeight - innerHeight) <= 1));
      assert.equal(await browser.run(() => document.documentElement.lang), "fr");
      await browser.leaveEmbed();
      await until("two moves", () => browser.run(() => window.heard.length >= 3));
      assert.deepEqual(await browser.run(() => window.heard), ["ready", "move", "move"]);
    });

    test("gets the same search from the SIMD and scalar engines", async () => {
      await browser.open((await newServer()).url);
      const simd = await browser.run(search, "");
      assert.match(simd, /nodes/);
      assert.equal(await browser.run(search, "&scalar"), simd);
    });
  });
}
