// Running a tournament as an organiser does.

import { expect } from "./fixtures.js";
import { open } from "./table.js";

export const PLAYERS = ["Ama", "Kofi", "Esi", "Yaw", "Marie-Christine Ouédraogo"];

export const action = (page, name) => page.locator(`[data-action="${name}"]`);
export const boards = (page) => page.locator("[data-south]");
export const result = (board, winner) => board.locator(`[data-result="${winner}"]`);
export const pairings = (page) => boards(page).evaluateAll((all) => all.map(({ dataset }) => [dataset.south, dataset.north]));

export async function begin(page, query) {
  await open(page, `club?${query}`);
  await action(page, "start").click();
  await expect(boards(page).first()).toBeVisible();
}

/** Whoever comes first in the alphabet wins. */
export async function playRound(page) {
  for (const [index, [south, north]] of (await pairings(page)).entries()) await result(boards(page).nth(index), south < north ? "south" : "north").click();
}

export async function nextRound(page) {
  await action(page, "next-round").click();
  await expect(page.getByText(/results? to go/)).toBeVisible();
}

export async function playRounds(page, count) {
  for (let round = 0; round < count; round++) {
    if (round > 0) await nextRound(page);
    await playRound(page);
  }
}

export const shownStandings = (page) => page.locator("[data-player]").evaluateAll((rows) => rows.map(({ dataset }) => `${dataset.player} ${dataset.points}`));

export async function standings(page) {
  await action(page, "standings").click();
  await expect(page.locator("[data-player]").first()).toBeVisible();
  return shownStandings(page);
}

export async function boardMenu(page, index, name) {
  await boards(page).nth(index).getByRole("button", { name: "Seeds, forfeit and more" }).click();
  if (name) await page.getByRole("dialog").getByText(name, { exact: true }).click();
}
