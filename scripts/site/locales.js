import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder } from "./files.js";

/** Read by the build alone: the text that must show without the app. */
const SITE_TEXT = "site.ftl";
/** The text of the first wasm. Code behind `later!` may use any other. */
const FIRST_TEXT = ["shell.ftl", "game.ftl", "play.ftl", "embed.ftl", "install.ftl"];

/** The folders under locales/, English first. */
export function languages() {
  const folders = readdirSync("locales", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [...new Set(["en", ...folders.map((entry) => entry.name).sort()])];
}

/**
 * Writes each language's messages, without comments or blank lines, as two files: those that the
 * first move needs, and the rest.
 * @param {string} out
 */
export function writeLocales(out) {
  mkdirSync(join(out, "locales"), { recursive: true });
  for (const language of languages()) {
    const names = filesUnder(join("locales", language)).filter((name) => name.endsWith(".ftl") && name !== SITE_TEXT);
    for (const [suffix, isFirst] of /** @type {const} */ ([["", true], ["-rest", false]])) {
      const lines = names
        .filter((name) => FIRST_TEXT.includes(name) === isFirst)
        .flatMap((name) => readFileSync(join("locales", language, name), "utf8").split(/\r?\n/))
        .filter((line) => line.trim() && !line.startsWith("#"));
      writeFileSync(join(out, "locales", `${language}${suffix}.ftl`), `${lines.join("\n")}\n`);
    }
  }
}

/**
 * One line of a language's site.ftl, or the English one where it is not translated yet.
 * @param {string} language
 * @param {string} id
 * @returns {string}
 */
export function siteText(language, id) {
  const path = join("locales", language, SITE_TEXT);
  const found = existsSync(path) && readFileSync(path, "utf8").match(new RegExp(`^${id} *= *(.+)$`, "m"));
  if (found) return found[1].trim();
  if (language === "en") throw new Error(`${path} has no message ${id}`);
  return siteText("en", id);
}
