// Import `test` and `expect` from here, and open pages by relative address: `page.goto("./#/play")`.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

/**
 * Runs in each page. A test clicks faster than a person can, which the app would take for double taps.
 * So every press is dated a second after the one before, unless `doubleTap` is at work.
 */
function spacePresses() {
  let now = 0;
  addEventListener("pointerdown", () => (now += window.isDoubleTap ? 100 : 1000), true);
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
}

async function prepare(context, persistent) {
  await context.addInitScript(spacePresses);
  await context.addInitScript((granted) => navigator.storage && (StorageManager.prototype.persist = StorageManager.prototype.persisted = async () => granted), persistent);
}

export const test = base.extend({
  // A test's browser never grants persistent storage, and Games would warn of that.
  persistent: [true, { option: true }],
  context: async ({ context, persistent }, use) => {
    await prepare(context, persistent);
    await use(context);
  },

  // Opens a tab on somebody else's phone.
  device: async ({ browser, persistent, problems }, use) => {
    const contexts = [];
    await use(async () => {
      const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
      contexts.push(context);
      problems.watch(context);
      await prepare(context, persistent);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  // Fails the test on any console error, page error or outside request, in any tab of its context.
  // A test that provokes one says so first: `problems.allow(/404/)`.
  problems: [
    async ({ context, baseURL }, use) => {
      const found = [];
      // Chromium logs this, with no reason after it, when a frame is removed during a download. A wrong digest has a reason.
      const allowed = [/^console error: Fetch API cannot load \S+\. +\(http/];
      const origins = [new URL(baseURL).origin];
      const watch = (watched) => {
        watched.on("console", (message) => {
          if (message.type() === "error") found.push(`console error: ${message.text()} (${message.location().url})`);
        });
        watched.on("weberror", (error) => found.push(`page error: ${error.error().stack || error.error()}`));
        watched.on("page", (page) =>
          page.on("websocket", (socket) => origins.includes(new URL(socket.url()).origin) || found.push(`outside socket: ${socket.url()}`)),
        );
        watched.on("request", (request) => {
          const url = new URL(request.url());
          if (/^(http|ws)/.test(url.protocol) && !origins.includes(url.origin)) found.push(`outside request: ${url}`);
        });
      };
      watch(context);
      await use({
        allow: (...patterns) => allowed.push(...patterns),
        allowOrigin: (url) => origins.push(new URL(url).origin),
        watch,
      });
      expect(found.filter((problem) => !allowed.some((pattern) => pattern.test(problem)))).toEqual([]);
    },
    { auto: true },
  ],
});

/** Fails on any violation of axe's WCAG 2.0 to 2.2 rules, levels A and AA. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    // The other mode opens a second page each time, which only frames from another site need.
    .setLegacyMode(page.frames().length === 1)
    .options({ rules: { "target-size": { enabled: true }, "label-content-name-mismatch": { enabled: true } } })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`))).toEqual([]);
}
