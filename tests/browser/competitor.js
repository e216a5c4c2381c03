// A club player's games, for the report and the repertoire.

import { expect } from "./fixtures.js";
import { WHOLE_GAME, button, open } from "./table.js";

/** Ama has North in each, and resigns the short ones. */
const record = (length, index) =>
  `[South "${index % 2 ? "Kofi" : "Yaw"}"]\n[North "${index ? "Ama Mensah" : "MENSAH, Ama"}"]\n[Date "2026.03.${10 + index}"]\n` +
  `[Termination "resignation"]\n[Winner "${index % 3 ? "North" : "South"}"]\n\n${[...WHOLE_GAME.slice(0, length)].join(" ")}\n`;

export async function importGames(page, text = [6, 7, 8, 9, 10].map(record).join("\n")) {
  await open(page, "games");
  await page.locator(".backup input[type=file]").setInputFiles({ name: "club.ogn", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page.locator("[data-game]").first()).toBeVisible();
  await page.keyboard.press("Escape");
}

export async function importAsAma(page, text) {
  await importGames(page, text);
  await page.locator(".suggested-name").getByRole("button", { name: "This is me" }).click();
}

export async function reviewAll(page) {
  await page.locator("[data-action=review-all]").click();
  await expect(page.locator(".review-all")).toBeVisible();
  await expect(page.locator(".review-all")).toBeHidden({ timeout: 90_000 });
}

/** North answers B with b, and then C with d, or D with c. */
export async function markRepertoire(page) {
  await open(page, `analysis?${new URLSearchParams({ record: "1. B b 2. C (2. D c) d" })}`);
  await button(page, "This game").click();
  await button(page, "Repertoire").click();
  await page.getByLabel("As North", { exact: true }).check();
  await page.getByRole("link", { name: "Drill and check it" }).click();
}
