// One socket to one relay, shared by every channel that uses it, and opened again whenever it drops or goes dead.

import { Reader } from "./reader.js";
import { NO_ANSWER, connect, request } from "./relay.js";
import { Writer } from "./writer.js";

/** It stays open this long after its last user, since a rematch or another screen may want it. */
const LINGER_MS = 3000;
/** How long a socket may be quiet before it is tried. With a clock running, a dead one is replaced well within a claim's grace. */
const QUIET_MS = { urgent: 10_000, idle: 50_000 };
const NOTHING = { ids: ["0".repeat(64)], limit: 1 };

export class Connection {
  /** @type {Set<import("./line.js").Line>} */
  lines = new Set();
  /** @type {import("./relay.js").Relay | undefined} */
  relay;
  reader = new Reader(this);
  writer = new Writer(this);
  /** Since it last worked: how often it has failed, and how long it has waited in all. */
  failures = 0;
  downMs = 0;
  /** @type {import("./relay.js").Timer} */
  timer;
  /** @type {import("./relay.js").Timer} */
  lingering;
  isPinging = false;

  /**
   * @param {import("./pool.js").Pool} pool
   * @param {string} url
   */
  constructor(pool, url) {
    this.pool = pool;
    this.url = url;
  }

  open() {
    this.close();
    if (!this.lines.size) return;
    const { relay, opened } = connect(this.url, this.pool.Socket);
    this.relay = relay;
    relay.onclose = () => this.fail(relay);
    opened.then(
      () => this.relay === relay && this.reader.update(),
      () => this.fail(relay),
    );
  }

  close() {
    const { relay } = this;
    [this.relay, this.isPinging] = [undefined, false];
    clearTimeout(this.timer);
    this.timer = undefined;
    this.reader.stop();
    this.lines.forEach((line) => line.reset());
    relay?.close();
    this.pool.changed();
  }

  /**
   * It is tried after a second at first, two after half a minute, and at least once a minute.
   * @param {import("./relay.js").Relay | undefined} relay
   */
  fail(relay) {
    if (!relay || this.relay !== relay) return;
    this.close();
    // While another relay works, this one is in no hurry.
    const wait = Math.min(60_000, Math.max(1000, this.downMs / 15) * (this.pool.hasRelay() ? 5 : 1));
    this.failures++;
    this.downMs += wait;
    this.timer = setTimeout(() => this.open(), wait);
  }

  forgive() {
    this.failures = this.downMs = 0;
  }

  /** The relay has said something, so the socket is alive. */
  heard() {
    if (!this.relay?.connected) return;
    clearTimeout(this.timer);
    const isUrgent = [...this.lines].some((line) => line.channel.isUrgent);
    this.timer = setTimeout(() => this.ping(), isUrgent ? QUIET_MS.urgent : QUIET_MS.idle);
  }

  /** A page cannot send a socket's own ping, so it asks for an event that does not exist. */
  ping() {
    const { relay } = this;
    if (!relay?.connected || this.isPinging || this.reader.isResting()) return;
    this.isPinging = true;
    const answered = (reason = "") => {
      close();
      if (this.relay !== relay) return;
      this.isPinging = false;
      if (reason === NO_ANSWER) this.fail(relay);
      else this.heard();
    };
    const close = request(relay, [NOTHING], { stored: answered, ended: answered });
  }

  /** @param {import("./line.js").Line} line */
  add(line) {
    this.lines.add(line);
    clearTimeout(this.lingering);
    if (this.relay) this.reader.updateSoon();
    else if (!this.timer) this.open();
  }

  /** @param {import("./line.js").Line} line */
  remove(line) {
    this.lines.delete(line);
    if (this.lines.size) return this.reader.updateSoon();
    this.lingering = setTimeout(() => this.close(), LINGER_MS);
  }
}
