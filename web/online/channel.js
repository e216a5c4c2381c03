// The messages of one game, or of the lobby, over several relays. One working relay is enough.

import { KIND, write } from "./envelope.js";
import { Line } from "./line.js";

const MOST_STORED = 100;

/**
 * @typedef {import("./envelope.js").NostrEvent} NostrEvent
 * @typedef {"connecting" | "sending" | "sent" | "refused" | "offline"} Delivery
 * @typedef {object} Options
 * @property {string[]} relays
 * @property {string} topic
 * @property {string[]} authors Empty for anybody.
 * @property {(envelopes: string[]) => void} hear
 * @property {(delivery: Delivery) => void} report
 */

export class Channel {
  /** @type {NostrEvent | undefined} */
  own;
  /** @type {NostrEvent | undefined} */
  other;
  /** The envelopes already handed on, whole, because an id alone could be copied onto a forgery. */
  delivered = new Set();
  /** @type {(() => void)[]} */
  waiting = [];
  lastReported = "";

  /** @param {Options} options */
  constructor(options) {
    const { relays, topic, authors } = options;
    this.options = options;
    this.filter = { kinds: [KIND], "#d": [topic], limit: MOST_STORED, ...(authors.length && { authors }) };
    this.lines = relays.map((url) => new Line(this, url));
    this.lines.forEach((line) => line.connection.add(line));
    queueMicrotask(() => this.report());
  }

  /**
   * Makes sure that every relay gets these envelopes, now or when it can be reached. Either may be empty.
   * @param {string} own
   * @param {string} other
   */
  keep(own, other) {
    [this.own, this.other] = [own, other].map((envelope) => (envelope ? JSON.parse(envelope) : undefined));
    this.delivered.add(own);
    queueMicrotask(() => this.lines.forEach((line) => line.send()));
  }

  /** Asks the relays again for all that they hold. It resolves when one has answered. */
  refresh() {
    this.lines.forEach((line) => line.relay && line.opened(line.relay));
    return new Promise((resolve) => this.waiting.push(() => resolve(null)));
  }

  close() {
    this.options = { ...this.options, hear() {}, report() {} };
    for (const line of this.lines.splice(0)) {
      line.stop();
      line.connection.remove(line);
    }
  }

  /** @param {NostrEvent[]} events */
  deliver(events) {
    const fresh = events.map(write).filter((envelope) => !this.delivered.has(envelope) && this.delivered.add(envelope));
    if (fresh.length) this.options.hear(fresh);
    // Copies come within moments of each other, so only the latest need remembering.
    for (const old of this.delivered) if (this.delivered.size > MOST_STORED) this.delivered.delete(old);
  }

  caughtUp() {
    this.waiting.splice(0).forEach((resolve) => resolve());
  }

  /** @returns {Delivery} */
  delivery() {
    const ready = this.lines.filter((line) => line.state === "ready");
    if (!ready.length) return this.lines.some((line) => line.state === "connecting") ? "connecting" : "offline";
    if (ready.some((line) => !this.own || line.held.has(this.own.id))) return "sent";
    return ready.every((line) => line.refusals) ? "refused" : "sending";
  }

  report() {
    const delivery = this.delivery();
    if (delivery !== this.lastReported) this.options.report(delivery);
    this.lastReported = delivery;
  }
}
