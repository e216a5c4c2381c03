import { expect, expectAccessible, test } from "./fixtures.js";
import { SCENES, dress, reach, setTextSize } from "./scenes.js";
import { WHOLE_GAME, fromMenu, listedMoves, open, play } from "./table.js";

test.use({ reducedMotion: "reduce" });

const PHONE = { width: 360, height: 640 };
const NARROW = { width: 320, height: 568 };
const LANDSCAPE = { width: 640, height: 360 };
const DESKTOP = { width: 1280, height: 720 };

/** Whatever scrolls sideways, and any words that leave their control, their card or the screen. */
function overflows(page) {
  return page.evaluate(() => {
    const found = [];
    for (const box of [document.documentElement, ...document.querySelectorAll("dialog[open], .panel")]) {
      if (box.scrollWidth > box.clientWidth + 1) found.push(`${box.localName}.${box.className} scrolls sideways`);
    }
    const texts = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
    const isClipped = (element, box) => getComputedStyle(element).overflowX !== "visible" || (element !== box && isClipped(element.parentElement, box));
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      const box = parentElement.closest("button, a, label, .notice, .card, .box, .result, .sheet, body");
      const range = new Range();
      range.selectNode(texts.currentNode);
      const [words, room] = [range, box].map((part) => part.getBoundingClientRect());
      const escapes = words.left < room.left - 2 || words.right > room.right + 2;
      if (data.trim() && words.width && escapes && !isClipped(parentElement, box)) found.push(`“${data}” leaves its ${box.localName}.${box.className}`);
    }
    return found;
  });
}

// Axe is slow, so scenes take these pairs in turn. Each pair has both languages and both themes.
const DRESSES = [
  [["en", "light", DESKTOP], ["fr", "dark", LANDSCAPE]],
  [["en", "dark", PHONE], ["fr", "light", NARROW]],
];

for (const [index, [name, scene]] of Object.entries(SCENES).entries()) {
  test(`${name}: passes axe in each language and theme, and French fits`, async ({ page }) => {
    await reach(page, scene);
    for (const [lang, theme, size] of DRESSES[index % 2]) {
      await page.setViewportSize(size);
      await dress(page, lang, theme);
      await test.step(`${lang}, ${theme}, ${size.width} px`, () => expectAccessible(page));
    }
    for (const pixels of [16, 32]) {
      await setTextSize(page, pixels);
      for (const size of [NARROW, LANDSCAPE, DESKTOP]) {
        await page.setViewportSize(size);
        // The page lays itself out again a moment after its size changes.
        await expect.poll(() => overflows(page), `${size.width} px wide, ${pixels} px text`).toEqual([]);
      }
    }
  });
}

for (const route of ["play", "analysis?moves=FfCb", "games", "learn", "puzzles", "progress", "settings"]) {
  test(`Tab reaches every control of ${route}, with a visible ring`, async ({ page }) => {
    await open(page, route);
    await expect(page.locator("main :is(a, button, input)").first()).toBeAttached();
    // A list that arrives late moves the focus.
    await expect(page.getByText(/^(Loading|Opening|Reading).*…$/)).toHaveCount(0);
    const controls = () => [...document.querySelectorAll("a, button, input, textarea, summary")].filter((control) => control.checkVisibility() && !control.closest("[inert]"));
    const before = await page.evaluateHandle(controls);
    const reached = await page.evaluateHandle(() => []);
    for (let presses = 0; presses < 200; presses++) {
      await page.keyboard.press("Tab");
      const focus = await reached.evaluate((reached) => {
        const control = document.activeElement;
        if (reached.includes(control)) return null;
        if (control === document.body) return { ringed: true };
        reached.push(control);
        const ringed = [control, control.closest("label")].some((part) => part && getComputedStyle(part).outlineStyle !== "none");
        return { ringed, html: control.outerHTML };
      });
      if (!focus) break;
      expect(focus.ringed, focus.html).toBe(true);
    }
    // Arrows move within a board, the moves or a group of radio buttons.
    const missed = await before.evaluate((controls, reached) => {
      const group = (control) => control.closest(".board, .tree, fieldset") ?? control;
      const seen = reached.map(group);
      return controls.filter((control) => control.checkVisibility() && !seen.includes(group(control))).map((control) => control.outerHTML);
    }, reached);
    expect(missed).toEqual([]);
  });
}

test("a game is set up, played and resigned by keyboard, and focus is never dropped", async ({ page }) => {
  const choose = async (name) => {
    const control = page.getByRole("button", { name, exact: true }).last();
    for (let presses = 0; presses < 40 && !(await control.evaluate((control) => control.matches(":focus"))); presses++) await page.keyboard.press("Tab");
    await expect(control).toBeFocused();
    await page.keyboard.press("Enter");
  };
  await open(page, "play");
  await choose("New");
  await choose(/^Friend here/);
  await choose("Start");
  await expect(page.getByRole("button", { name: "New" })).toBeFocused();
  await page.keyboard.type("66");
  await expect.poll(() => listedMoves(page)).toBe("Ff");
  await choose("This game");
  await choose("Resign");
  await expect(page.getByText("Keep playing")).toBeVisible();
  await choose("Resign");
  await expect(page.locator("[data-ending]")).toBeVisible();
  await choose("Rematch");
  await expect(page.locator("[data-ending]")).toHaveCount(0);
  await expect(page.locator("main :focus")).toHaveCount(1);
});

test("a screen reader hears the whole board, the capture and the result", async ({ page }) => {
  await open(page, `play?opponent=human&moves=${WHOLE_GAME.slice(0, -1)}`);
  await fromMenu(page, "Read the board to my screen reader");
  const log = page.getByRole("log");
  const counts = (await page.locator("[data-fen]").getAttribute("data-fen")).split("-").slice(0, 14);
  await expect(log).toContainText("North to move");
  expect((await log.textContent()).match(/\d+/g).sort()).toEqual(counts.sort());
  await play(page, WHOLE_GAME.at(-1));
  await expect(log).toContainText(/North sows \d+ seeds? from f.* seeds captured\./);
  await expect(log).toContainText("South 5, North 27.");
});

test("with reduced motion nothing moves", async ({ page }) => {
  await open(page, "play?opponent=human");
  await play(page, "F");
  await expect.poll(() => listedMoves(page)).toBe("F");
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(page.locator("[data-pit=a] .seed")).toHaveCount(5);
});

test("in forced colours the seeds stand out, and playable pits differ from the others", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "play");
  const fill = (selector) => page.locator(selector).first().evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await fill(".seed")).not.toBe(await fill(".hollow"));
  expect(await fill("[data-pit=A] .count")).not.toBe(await fill("[data-pit=a] .count"));
  await expectAccessible(page);
});
