// UCI on standard input and output, answered by a built worker. Run by scripts/uci-wasm.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

import { startWorker } from "./node-host.js";

process.on("uncaughtException", (error) => {
  // A reader that has seen enough is no failure.
  if ("code" in error && error.code === "EPIPE") process.exit(0);
  console.error(`uci-wasm: ${error.message}`);
  process.exit(1);
});

const { values } = parseArgs({
  options: {
    scalar: { type: "boolean" },
    dist: { type: "string" },
    ending: { type: "string" },
    rules: { type: "string" },
    level: { type: "string" },
    help: { type: "boolean" },
  },
});
const folder = values.dist ?? fileURLToPath(new URL("../../dist", import.meta.url));

if (values.help) {
  console.log("Usage: scripts/uci-wasm [--scalar] [--dist FOLDER] [--ending NAME] [--rules NAME] [--level N]");
} else if (!existsSync(join(folder, "engine-worker.js"))) {
  throw new Error(`there is no engine in ${folder}: run \`make dist\` first`);
} else {
  const post = startWorker(
    folder,
    values.scalar ? "uci&scalar" : "uci",
    (line) => process.stdout.write(`${line}\n`),
    () => process.stdout.write("", () => process.exit(0)),
  );
  for (const [name, value] of [["Ending", values.ending], ["Rules", values.rules], ["Level", values.level]]) {
    if (value !== undefined) post(`setoption name ${name} value ${value}`);
  }
  createInterface({ input: process.stdin })
    .on("line", post)
    .on("close", () => post(null));
}
