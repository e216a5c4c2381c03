import { expect, test } from "./fixtures.js";
import { button, listedMoves, newGame, open, play } from "./table.js";

const SABOTAGE = {
  "a panic": () => {
    const create = document.createElement;
    document.createElement = (name) => create.call(document, name === "fieldset" ? "not a name" : name);
  },
  "a trap": () => {
    Date.now = () => {
      throw new WebAssembly.RuntimeError("memory access out of bounds");
    };
  },
};

for (const [fault, sabotage] of Object.entries(SABOTAGE)) {
  test(`after ${fault} the player is told, and a reload restores the game`, async ({ page, problems }) => {
    problems.allow(/panicked|RuntimeError/);
    await open(page, "play?opponent=human");
    await play(page, "FfC");
    await page.evaluate(sabotage);
    await (fault === "a panic" ? newGame(page) : button(page, "Undo").click());
    await expect(page.getByRole("alertdialog")).toContainText("saved");
    await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
    await expect.poll(() => listedMoves(page)).toBe("FfC");
  });
}
