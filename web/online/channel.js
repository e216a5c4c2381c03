// The messages of one game, friendship or lobby, over several relays. One working relay is enough.
//
// Every relay is listened to. A message goes at once to the least busy, and to the others as they
// can spare the post, so quick play takes them in turn and stays under each one's limit.

import { KIND, write } from "./envelope.js";
import { Line } from "./line.js";

const MOST_REMEMBERED = 200;
/** A message that still stands after this long is worth a copy on every relay. */
const SETTLE_MS = 4000;
/** A relay gets a copy while it has had fewer posts than this in a minute. Strict ones allow 8. */
const ROOM_FOR_COPIES = { fresh: 2, settled: 5 };
/** Spare relays are written to when fewer of the channel's own than this will do. */
const ENOUGH = 2;

/**
 * @typedef {import("./envelope.js").NostrEvent} NostrEvent
 * @typedef {"connecting" | "sending" | "sent" | "resting" | "refused" | "offline"} Delivery
 * @typedef {object} Options
 * @property {string[]} relays
 * @property {string[]} spares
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
  /** A clock is running, or somebody is waiting at the screen. */
  isUrgent = false;
  isSettled = false;
  /** The envelopes already handed on, whole, because an id alone could be copied onto a forgery. */
  delivered = new Set();
  /** @type {((isAnswered: boolean) => void)[]} */
  waiting = [];
  lastReported = "";

  /**
   * @param {import("./pool.js").Pool} pool
   * @param {Options} options
   */
  constructor(pool, options) {
    this.pool = pool;
    this.options = options;
    this.topic = options.topic;
    this.authors = options.authors;
    const named = options.relays.map((url) => pool.connectionTo(url));
    const all = new Set([...named, ...options.spares.map((url) => pool.connectionTo(url))]);
    this.lines = [...all].map((connection) => new Line(this, connection, !named.includes(connection)));
    this.lines.forEach((line) => line.connection.add(line));
    pool.channels.add(this);
    this.settleLater();
  }

  /**
   * Gets `own` to the relays, now or when they can be reached, and `other` too if they have all forgotten it. Either may be empty.
   * @param {string} own
   * @param {string} other
   */
  keep(own, other) {
    const before = this.own?.id;
    [this.own, this.other] = [own, other].map((envelope) => (envelope ? JSON.parse(envelope) : undefined)).map((event) => (event?.kind === KIND ? event : undefined));
    this.delivered.add(own);
    if (this.own?.id !== before) this.settleLater();
  }

  settleLater() {
    const { own } = this;
    this.isSettled = false;
    this.pool.after(SETTLE_MS, () => (this.isSettled ||= this.own?.id === own?.id));
    this.pool.changed();
  }

  /** @param {boolean} isUrgent */
  hurry(isUrgent) {
    const wasUrgent = this.isUrgent;
    this.isUrgent = isUrgent;
    if (isUrgent && !wasUrgent) this.lines.forEach((line) => line.isReady && line.connection.ping());
  }

  /**
   * Asks the relays again for all that they hold, and waits for each to answer or fail.
   * @returns {Promise<boolean>} Whether any answered.
   */
  refresh() {
    this.lines.forEach((line) => line.refresh());
    this.pool.changed();
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  close() {
    this.options = { ...this.options, hear() {}, report() {} };
    this.pool.channels.delete(this);
    this.lines.splice(0).forEach((line) => line.connection.remove(line));
    this.waiting.splice(0).forEach((resolve) => resolve(false));
  }

  /** @param {NostrEvent[]} events */
  deliver(events) {
    const fresh = events.map(write).filter((envelope) => !this.delivered.has(envelope) && this.delivered.add(envelope));
    if (fresh.length) this.options.hear(fresh);
    // Copies come within moments of each other, so only the latest need remembering.
    for (const old of this.delivered) if (this.delivered.size > MOST_REMEMBERED) this.delivered.delete(old);
    this.pool.changed();
  }

  /**
   * The relays that should have `event`: the channel's own, and spares in place of those that fail.
   * @param {NostrEvent} event
   */
  targets(event) {
    const works = (/** @type {Line} */ line) => line.holds(event) || line.isWilling(event);
    const named = this.lines.filter((line) => !line.isSpare);
    const hopeful = named.filter((line) => works(line) || (!this.isSettled && !line.isReady && !line.isDown()));
    const spares = this.lines.filter((line) => line.isSpare && works(line));
    return [...named, ...spares.slice(0, Math.max(0, ENOUGH - hopeful.length))];
  }

  /** Only the latest message is ever sent, since it holds all that the earlier ones did. */
  send() {
    const { own, other } = this;
    if (!own) return;
    const targets = this.targets(own);
    // A relay through which somebody else has been heard is one that they can reach.
    const isShared = (/** @type {Line} */ line) => [...line.held.keys()].some((author) => author !== own.pubkey);
    const cost = (/** @type {Line} */ line) => line.connection.writer.recent + (isShared(line) ? 0 : 1000);
    const isOnItsWay = targets.some((line) => line.holds(own) || (line.posting?.event.id === own.id && !line.posting.isSlow));
    const free = targets.filter((line) => line.canPost(own)).sort((one, another) => cost(one) - cost(another));
    const hasRoom = (/** @type {Line} */ line) => line.connection.writer.recent < ROOM_FOR_COPIES[this.isSettled ? "settled" : "fresh"];
    free.filter((line, place) => hasRoom(line) || (place === 0 && !isOnItsWay)).forEach((line) => line.post(own));
    if (other && this.isSettled && !this.lines.some((line) => line.posting || line.held.has(other.pubkey))) {
      targets.find((line) => hasRoom(line) && line.canPost(other))?.post(other);
    }
  }

  /** @returns {Delivery} */
  delivery() {
    const { own, lines } = this;
    const ready = lines.filter((line) => line.isReady);
    const isConnecting = lines.some((line) => !line.isReady && !line.isDown());
    if (!ready.length) return isConnecting ? "connecting" : "offline";
    if (!own || ready.some((line) => line.holds(own))) return "sent";
    if (isConnecting || ready.some((line) => line.isWilling(own))) return "sending";
    return ready.some((line) => line.connection.writer.restingFor.startsWith("rate-limited:")) ? "resting" : "refused";
  }

  update() {
    this.send();
    const delivery = this.delivery();
    if (delivery !== this.lastReported) this.options.report((this.lastReported = delivery));
    if (this.lines.every((line) => line.isLost() || (line.isReady && !line.isDue && !line.stored))) {
      this.waiting.splice(0).forEach((resolve) => resolve(this.lines.some((line) => line.isReady)));
    }
  }
}
