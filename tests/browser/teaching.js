// Shared by the tests of lessons, puzzles and rules.

import { expect } from "./fixtures.js";

export const speech = (page) => page.locator(".speech");
export const mainButton = (page) => page.locator(".controls > .button").first();
export const expectState = (page, state) => expect(page.locator(".exercise")).toHaveAttribute("data-state", state);
export const fitsWidth = (page) => page.evaluate("document.documentElement.scrollWidth <= innerWidth");

/** Asks for hints until the move is shown, and plays it. */
export async function playHinted(page) {
  await expectState(page, "asking");
  await mainButton(page).click();
  await expect(mainButton(page)).toHaveText("Show the move");
  if (!(await page.locator(".pit.hint").count())) await mainButton(page).click();
  await page.locator(".pit.hint").click();
}

/** Does to the page what a browser's translator does: swaps each text node that it may for one of its own. */
export const translate = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) if (walker.currentNode.parentElement.translate) nodes.push(walker.currentNode);
    for (const node of nodes) node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
  });

/** Opens a page of another site that holds `elements`. */
export async function host(page, elements) {
  const body = `<!doctype html><meta charset="utf-8"><title>Host</title><link rel="icon" href="data:,"><script src="embed.js"></script>${elements}`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto("./host.html");
}
