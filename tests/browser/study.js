// Working on the analysis board as a person does.

import { expect } from "./fixtures.js";
import { button, fromMenu } from "./table.js";

export const tree = (page) => page.locator(".tree");
export const moveButton = (page, label) => tree(page).getByRole("button", { name: label, exact: true });
export const reviewDone = (page) => page.locator("[data-review=done]").waitFor({ timeout: 90_000 });

/** The moves on show, with variations in brackets and comments in braces. */
export function outline(page) {
  return tree(page).evaluate((root) => {
    const write = (element) => {
      if (element.matches("button, p")) return element.textContent.replace("\u00a0", "");
      const inside = [...element.children].map(write).join(element.matches(".comment") ? "|" : " ");
      return element.matches(".variation") ? `(${inside})` : element.matches(".comment") ? `{${inside}}` : inside;
    };
    return write(root);
  });
}

export async function editMove(page, name) {
  await button(page, "Edit move").click();
  await button(page.getByRole("dialog"), name).click();
}

export async function publish(page, name) {
  await fromMenu(page, "Share, export or print");
  await page.getByRole("dialog").getByText(name, { exact: true }).click();
}

export async function comment(page, text) {
  await button(page, "Note").click();
  await page.getByLabel("Your note").fill(text);
  await button(page, "Done").click();
}

/** The address of a record given as plain text. */
export const withRecord = (record) => `analysis?${new URLSearchParams({ record })}`;

export const expectOutline = (page, text) => expect.poll(() => outline(page)).toEqual(typeof text === "string" ? text : expect.stringMatching(text));
export const copied = async (page) => {
  await expect(page.locator(".toast")).toContainText("Copied");
  return page.evaluate(() => navigator.clipboard.readText());
};
