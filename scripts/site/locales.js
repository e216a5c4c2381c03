import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Junk, Message, Resource, Term, TextElement, parse, serialize } from "@fluent/syntax";
import { filesUnder } from "./files.js";

/** Read by the build alone: the text that must show without the app. */
const SITE_TEXT = "site.ftl";
/** The text of the first wasm. Code behind `later!` may use any other. */
const FIRST_TEXT = ["shell.ftl", "game.ftl", "play.ftl", "embed.ftl", "install.ftl"];
/** Everybody gets these. Any other language is a pack, as src/state/language.rs also knows. */
const BUILT_IN = ["en", "fr"];

/** The folders under locales/, English first. */
export function languages(source = "locales") {
  const folders = readdirSync(source, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [...new Set(["en", ...folders.map((entry) => entry.name).sort()])];
}

/**
 * Where a language's text goes: what the first move needs, and the rest.
 * @param {string} language
 */
export const textPaths = (language) => ["", "-rest"].map((part) => `${BUILT_IN.includes(language) ? "locales" : "packs"}/${language}${part}.ftl`);

/** The files of each language that is a pack. Its rules page stays with the others, for links and search engines. */
export function languagePacks() {
  const packs = languages().filter((language) => !BUILT_IN.includes(language));
  return packs.map((language) => [...textPaths(language), `rules/${language}.html`]);
}

/**
 * The messages and terms in a folder, without comments, each with the name of its file.
 * @param {string} folder
 */
function readEntries(folder) {
  /** @type {Map<string, {file: string, entry: Message | Term}>} */
  const entries = new Map();
  for (const file of filesUnder(folder).filter((name) => name.endsWith(".ftl"))) {
    for (const entry of parse(readFileSync(join(folder, file), "utf8"), { withSpans: false }).body) {
      if (entry instanceof Junk) throw new Error(`${join(folder, file)}: ${entry.annotations[0].message}, in:\n${entry.content}`);
      if (!(entry instanceof Message || entry instanceof Term)) continue;
      entry.comment = null;
      entries.set((entry instanceof Term ? "-" : "") + entry.id.name, { file, entry });
    }
  }
  return entries;
}

/** @type {Map<string, ReturnType<typeof readEntries>>} */
const known = new Map();

/**
 * A language's text, with English wherever it has none. English also decides which file a message is in.
 * @param {string} language
 */
function textOf(language, source = "locales") {
  const folder = join(source, language);
  const entries = known.get(folder) ?? readEntries(folder);
  if (!known.has(folder) && language !== "en") {
    for (const [id, { file, entry }] of textOf("en", source)) entries.set(id, { file, entry: entries.get(id)?.entry ?? entry });
  }
  known.set(folder, entries);
  return entries;
}

/** @param {string} out */
export function writeLocales(out, source = "locales") {
  for (const language of languages(source)) {
    const entries = [...textOf(language, source).values()].filter(({ file }) => file !== SITE_TEXT);
    for (const [index, path] of textPaths(language).entries()) {
      const part = entries.filter(({ file }) => FIRST_TEXT.includes(file) === (index === 0));
      mkdirSync(dirname(join(out, path)), { recursive: true });
      writeFileSync(join(out, path), serialize(new Resource(part.map(({ entry }) => entry)), {}));
    }
  }
}

/**
 * A message of site.ftl.
 * @param {string} language
 * @param {string} id
 */
export function siteText(language, id) {
  const [text, ...more] = textOf(language).get(id)?.entry.value?.elements ?? [];
  if (!(text instanceof TextElement) || more.length > 0) throw new Error(`locales/${language}/${SITE_TEXT}: ${id} must be plain text`);
  return text.value;
}
