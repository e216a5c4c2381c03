// A relay on loopback, for tests and benchmarks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {{postsAMinute?: number}} [options] */
export async function startRelay({ postsAMinute } = {}) {
  const port = await freePort();
  /** @type {import("node:child_process").ChildProcess | undefined} */
  let child;
  const relay = {
    url: `ws://127.0.0.1:${port}`,
    /** After `stop`, it starts again with nothing stored. */
    async start() {
      const started = (child = spawn("scripts/relay", [port, postsAMinute].filter(Boolean).map(String), { stdio: ["ignore", "pipe", "inherit"] }));
      await new Promise((resolve, reject) => {
        started.stdout.once("data", resolve);
        started.once("exit", (status) => reject(new Error(`scripts/relay stopped with status ${status}`)));
      });
    },
    async stop() {
      if (child?.kill("SIGKILL")) await once(child, "exit");
      child = undefined;
    },
  };
  await relay.start();
  return relay;
}
