import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { filesUnder } from "../../scripts/site/files.js";
import { writeLocales } from "../../scripts/site/locales.js";

/** What the build makes of these files. */
function build(context, files) {
  const root = mkdtempSync(join(tmpdir(), "oware-locales-"));
  context.after(() => rmSync(root, { recursive: true }));
  const [source, out] = [join(root, "source"), join(root, "out")];
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(source, path)), { recursive: true });
    writeFileSync(join(source, path), text);
  }
  writeLocales(out, source);
  return Object.fromEntries(filesUnder(out).map((path) => [path, readFileSync(join(out, path), "utf8")]));
}

const ENGLISH = { "en/shell.ftl": "# A comment.\nmenu = Menu\nclose = Close\n", "en/learn.ftl": "sow = Sow\n", "en/site.ftl": "site-name = Oware\n" };

test("a further language is a pack, and English fills its gaps", (context) => {
  assert.deepEqual(build(context, { ...ENGLISH, "de/all.ftl": "menu=Menü\r\n" }), {
    "locales/en.ftl": "menu = Menu\nclose = Close\n",
    "locales/en-rest.ftl": "sow = Sow\n",
    "packs/de.ftl": "menu = Menü\nclose = Close\n",
    "packs/de-rest.ftl": "sow = Sow\n",
  });
});

test("text that is not Fluent stops the build, and its file is named", (context) => {
  assert.throws(() => build(context, { ...ENGLISH, "de/shell.ftl": "menu = { oops\n" }), /de.shell\.ftl/);
});
