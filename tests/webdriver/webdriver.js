// Just enough of a W3C WebDriver client.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../../scripts/site/relay.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE_MS = 60_000;

/** Polls until `read` gives something truthy, and returns it. */
export async function until(what, read) {
  const deadline = Date.now() + PATIENCE_MS;
  let cause;
  while (Date.now() < deadline) {
    const value = await read().catch((error) => void (cause = error));
    if (value) return value;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause });
}

/** Starts a program in a process group of its own. `stop` ends it and whatever it started. */
export function launch(program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", detached: true, ...options });
  const stop = () => {
    process.off("exit", stop);
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
  };
  process.on("exit", stop);
  return { child, stop };
}

process.on("SIGINT", () => process.exit(130));

/** Starts a driver and opens a browser with it. */
export async function connect({ program, args, env, capabilities }) {
  const port = await freePort();
  const driver = launch(program, args(port), { env: { ...process.env, ...env } });
  const request = async (method, path, body) => {
    const options = { method, headers: { "content-type": "application/json" }, signal: AbortSignal.timeout(2 * PATIENCE_MS) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, { ...options, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    await until(`${program} to start`, () => request("GET", "/status"));
    session = await request("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  } catch (error) {
    driver.stop();
    throw error;
  }
  const post = (path, body = {}) => request("POST", `/session/${session.sessionId}${path}`, body);
  const run = (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  await post("/timeouts", { script: PATIENCE_MS });
  await post("/window/rect", { width: 1100, height: 900 });
  return {
    version: session.capabilities.browserVersion,
    run,
    open: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    async click(selector) {
      const element = await post("/element", { using: "css selector", value: selector });
      await post(`/element/${element[ELEMENT]}/click`);
    },
    enterEmbed: async () => post("/frame", { id: await run(() => document.querySelector("oware-game").shadowRoot.querySelector("iframe")) }),
    leaveEmbed: () => post("/frame", { id: null }),
    close: () => request("DELETE", `/session/${session.sessionId}`).finally(driver.stop),
  };
}
