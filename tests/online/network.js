// Devices and stand-in relays joined in memory, on a clock that the test moves, so that ten minutes take a moment.

import { setImmediate } from "node:timers/promises";
import { StandIn } from "../../scripts/site/stand-in.js";
import { newSecret, publicKey, seal, unseal } from "../../web/online/envelope.js";
import { Pool } from "../../web/online/pool.js";

const LATENCY_MS = 25;
const SECRET = "1".repeat(64);

export const seconds = () => Math.floor(Date.now() / 1000);

export function newKey() {
  const key = newSecret();
  return { key, author: publicKey(key) };
}

/** One end of a channel, which remembers what it has heard and when. */
export function seat(pool, { relays, spares = [], topic = "game", authors = [], key = newSecret() }) {
  let time = 0;
  const self = {
    heard: new Map(),
    delivery: "",
    own: "",
    other: "",
    say(text, ahead = 0) {
      time = Math.max(time + 1, seconds());
      self.own = seal({ text, topic, secret: SECRET, key, time: time + ahead, expires: time + 86_400 });
      self.channel.keep(self.own, self.other);
    },
    channel: pool.join({
      relays,
      spares,
      topic,
      authors,
      report: (delivery) => (self.delivery = delivery),
      hear(envelopes) {
        for (const envelope of envelopes) self.heard.set(unseal({ envelope: (self.other = envelope), topic, secret: SECRET }).text, Date.now());
        self.channel.keep(self.own, self.other);
      },
    }),
  };
  return self;
}

/** Node 20's own mock cancels the wrong timer when asked to cancel one that has fired. */
function fakeClock(context) {
  const [timers, real] = [new Set(), { setTimeout, clearTimeout, now: Date.now }];
  let now = Date.now();
  Date.now = () => now;
  globalThis.clearTimeout = (timer) => timers.delete(timer);
  globalThis.setTimeout = (run, ms = 0, ...args) => {
    const timer = { at: now + ms, run: () => run(...args) };
    timers.add(timer);
    return timer;
  };
  context.after(() => ({ setTimeout: globalThis.setTimeout, clearTimeout: globalThis.clearTimeout, now: Date.now } = real));
  return (ms) => {
    now += ms;
    for (const timer of timers) if (timer.at <= now && timers.delete(timer)) timer.run();
  };
}

/** A relay for each of `habits`. Their addresses lead nowhere but here. */
export function network(context, ...habits) {
  const tick = fakeClock(context);
  const relays = habits.map((each) => new StandIn(each));
  const urls = relays.map((_, index) => `ws://127.0.0.1:${index + 1}`);
  let devices = 0;

  function device(unreachable = []) {
    const address = `device ${devices++}`;
    class Socket {
      static CLOSING = 2;
      static CLOSED = 3;
      constructor(url) {
        const relay = relays[new URL(url).port - 1];
        setTimeout(() => {
          if (this.readyState) return;
          if (relay.habits.isDown || unreachable.includes(relay)) return this.onerror?.();
          const write = (data) => setTimeout(() => this.readyState || this.onmessage?.({ data }), LATENCY_MS);
          this.end = relay.accept({ address, write, close: () => this.close() });
          this.onopen?.();
        }, LATENCY_MS);
      }
      send(text) {
        setTimeout(() => this.readyState || this.end.receive(text), LATENCY_MS);
      }
      close() {
        this.readyState = Socket.CLOSED;
        this.end?.closed();
        this.onclose?.({});
      }
    }
    return new Pool(Socket);
  }

  async function pass(ms) {
    for (let gone = 0; gone < ms; gone += LATENCY_MS) {
      await setImmediate();
      tick(LATENCY_MS);
    }
    await setImmediate();
  }

  /** Two players on devices of their own, connected. */
  async function pair(options = {}) {
    const seats = [device(), device()].map((pool) => seat(pool, { relays: urls, ...options }));
    await pass(500);
    return seats;
  }

  return { relays, urls, device, pass, pair };
}
