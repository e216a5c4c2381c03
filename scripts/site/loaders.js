// Gives the files behind `later!` their final names, and points the splitter's loaders at them.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { writeFingerprinted } from "./files.js";
import { writeNumber } from "./import-names.js";

/** The `later!` modules that are fetched only by those who use them. */
const PACKS = ["online", "files"];

/**
 * The wasm files that the splitter made for `later!`: one for each module, and those that modules share.
 * @param {string} folder
 */
export const laterFiles = (folder) => readdirSync(folder).filter((name) => /^(split|chunk)_.*\.wasm$/.test(name));

const EMPTY_MODULE = Buffer.from("\0asm\x01\0\0\0");

/**
 * Starts a custom section named "part". A file of these is still wasm, whatever looks at it on the way.
 * @param {Buffer} part
 */
function sectionHead(part) {
  const name = Buffer.from("\x04part");
  return Buffer.from([0, ...writeNumber(name.length + part.length), ...name]);
}

/** @param {string} what */
function unknownLoader(what) {
  return new Error(`wasm-split-cli's loader ${what}: update scripts/site/loaders.js`);
}

/**
 * Changes one piece of the splitter's script, and stops the build if a new version no longer has it.
 * @param {string} script
 * @param {string} old
 * @param {string} replacement
 */
function patched(script, old, replacement, times = 1) {
  const pieces = script.split(old);
  if (pieces.length !== times + 1) throw unknownLoader(`has \`${old}\` ${pieces.length - 1} times, not ${times}`);
  return pieces.join(replacement);
}

/**
 * The files that one module needs.
 * @param {string} module
 * @param {string} script
 */
function filesOf(module, script) {
  const chunks = new RegExp(`__wasm_split_load_${module} = [^]*?\\n, \\[(.*)\\]`).exec(script)?.[1];
  if (!chunks) throw unknownLoader(`does not list the chunks of ${module}`);
  return [`split_${module}`, ...chunks.split(", ").map((name) => name.slice(2))].map((name) => `${name}.wasm`);
}

/**
 * Writes the files to `out` and the loaders to `source`. Returns the files that a stored game needs.
 * @param {string} source
 * @param {string} out
 */
export function writeLoaders(source, out) {
  let script = readFileSync(join(source, "loaders.js"), "utf8");
  const [play, learning] = ["play", "learning"].map((module) => filesOf(module, script));
  const alone = laterFiles(source).filter((name) => !play.includes(name));
  /** @param {string} name */
  const read = (name) => readFileSync(join(source, name));
  /** @type {(name: string, call: string) => void} */
  const compileWith = (name, call) => (script = patched(script, `fetch(new URL("./${name}", import.meta.url))`, call));

  for (const name of alone) {
    const module = name.replace(/^split_|_|\.wasm$/g, "");
    const path = writeFingerprinted(out, `${PACKS.includes(module) ? "packs/" : ""}app-${module}-*.wasm`, read(name));
    compileWith(name, `compile("${path}")`);
  }
  // Each request delays a return visit, so play's ten files travel as two. Lessons need only the first.
  const groups = { common: play.filter((name) => learning.includes(name)), play: play.filter((name) => !learning.includes(name)) };
  const paths = Object.entries(groups).map(([group, names]) => {
    const parts = names.map(read);
    const whole = Buffer.concat([EMPTY_MODULE, ...parts.flatMap((part) => [sectionHead(part), part])]);
    const path = writeFingerprinted(out, `app-${group}-*.wasm`, whole);
    for (const [index, part] of parts.entries()) {
      const start = whole.indexOf(part);
      compileWith(names[index], `compilePart("${path}", ${start}, ${start + part.length})`);
    }
    return path;
  });

  if (script.includes("import.meta.url")) throw unknownLoader("fetches a file that we do not know");
  script = patched(script, "instantiateStreaming(src,", "instantiate(await src,", alone.length + play.length);
  // A download is cut short whenever the page is left, and the app tells the player of any that matters.
  script = patched(script, "console.error(e)", "console.warn(e)");
  const imports = `import { compile, compilePart } from ${JSON.stringify(resolve("web/compile.js"))};\n`;
  writeFileSync(join(source, "__wasm_split.js"), imports + script);
  return paths;
}
