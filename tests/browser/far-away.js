// What the tests of online play share. Every relay is one that they start on loopback.

import { startRelay } from "../../scripts/site/relay.js";
import { StandIn } from "../../scripts/site/stand-in.js";
import { DIST, expect, test as base } from "./site.js";
import { button, listedMoves, play } from "./table.js";

export { expect };
export const SOCKET_ERROR = /WebSocket connection to/;
export const HOME = "#/play?opponent=online";

export const test = base.extend({
  relay: async ({ problems }, use) => {
    const relay = await startRelay();
    problems.allowOrigin(relay.url);
    await use(relay);
    await relay.stop();
  },
  site: async ({ server, relay }, use) => use((await server({ folder: DIST, relays: [relay.url] })).url),

  // Starts a relay with a public one's habits.
  standIn: async ({ problems }, use) => {
    const servers = [];
    await use(async (habits) => {
      const relay = new StandIn(habits);
      const server = await relay.listen();
      servers.push(server);
      problems.allowOrigin(server.url);
      return Object.assign(relay, { url: server.url });
    });
    servers.forEach((server) => server.stop());
  },
});

export const action = (page, name) => page.locator(`[data-action=${name}]`);
export const expectPhase = (page, phase) => expect(page.locator("[data-online]")).toHaveAttribute("data-online", phase);
export const expectListed = (page, moves) => expect.poll(() => listedMoves(page), { timeout: 20_000 }).toBe(moves);

export async function invite(page, address, name = "") {
  await page.goto(address);
  await page.getByLabel("Nickname").fill(name);
  await action(page, "invite").click();
  return page.locator("[data-invite]").getAttribute("data-invite");
}

export async function join(page, link, name = "") {
  await page.goto(link);
  await page.getByLabel("Nickname").fill(name);
  await action(page, "join").click();
}

/** Plays `letters` in turn, after the moves `before`. */
export async function exchange(south, north, before, letters) {
  for (const [index, letter] of [...letters].entries()) {
    const mover = letter < "a" ? south : north;
    await expectListed(mover, before + letters.slice(0, index));
    await play(mover, letter);
  }
  for (const page of [south, north]) await expectListed(page, before + letters);
}

export async function resign(page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

/** What `press` hands to the share sheet. */
export async function shared(page, press) {
  await page.evaluate(() => (navigator.share = async (data) => (window.shared = data)));
  await press();
  return (await page.waitForFunction(() => window.shared)).jsonValue();
}

/** Presses "Make a link" in the open dialog. */
export async function makeLink(page) {
  await action(page, "make-link").click();
  return page.locator("[data-link]").getAttribute("data-link");
}
