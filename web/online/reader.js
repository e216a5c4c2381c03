// One subscription for all the channels on a connection. When they change, a new one takes over
// before the old is closed, so nothing is missed, and only what is new is fetched.

import { KIND, topicOf } from "./envelope.js";
import { NO_ANSWER, request, restAfter } from "./relay.js";

/** Some relays give no more than this for a filter. */
const LIMIT = 100;
/** How many channels catch up at a time: those with two known authors, and those open to anybody, which need a filter each. */
const AT_ONCE = { known: 40, open: 4 };

/** @typedef {import("./line.js").Line} Line */

/** @param {Line[]} lines */
const about = (lines) => ({ kinds: [KIND], "#d": [...new Set(lines.map((line) => line.channel.topic))] });

export class Reader {
  /** @type {(() => void) | undefined} */
  closeCurrent;
  /** @type {(() => void) | undefined} */
  closeNext;
  isStale = false;
  refusals = 0;
  /** @type {import("./relay.js").Timer} */
  rest;

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
  }

  isResting() {
    return this.rest !== undefined;
  }

  stop() {
    this.closeCurrent?.();
    this.closeNext?.();
    this.closeCurrent = this.closeNext = undefined;
  }

  /** Channels come and go in crowds, so it waits for the rest. */
  updateSoon() {
    if (!this.isStale) setTimeout(() => this.isStale && this.update());
    this.isStale = true;
  }

  update() {
    const { connection } = this;
    const [{ relay }, lines] = [connection, [...connection.lines]];
    this.isStale = Boolean(this.closeNext);
    if (!relay?.connected || this.closeNext || this.isResting() || !lines.length) return;
    const due = lines.filter((line) => line.isDue);
    const known = due.filter((line) => line.channel.authors.length).slice(0, AT_ONCE.known);
    const open = due.filter((line) => !line.channel.authors.length).slice(0, AT_ONCE.open);
    const following = lines.filter((line) => !line.isDue || line.isReady);
    const filters = [
      // A limit of 0 means no limit to some relays.
      ...(following.length ? [{ ...about(following), limit: 1 }] : []),
      ...(known.length ? [{ ...about(known), authors: known.flatMap((line) => line.channel.authors), limit: LIMIT }] : []),
      ...open.map((line) => ({ ...about([line]), limit: LIMIT })),
    ];
    const asked = [...known, ...open];
    asked.forEach((line) => line.asked());
    this.closeNext = request(relay, filters, {
      event: (event) => {
        connection.heard();
        const topic = topicOf(event);
        connection.lines.forEach((line) => line.channel.topic === topic && line.receive(event));
      },
      stored: () => {
        this.closeCurrent?.();
        [this.closeCurrent, this.closeNext, this.refusals] = [this.closeNext, undefined, 0];
        connection.forgive();
        connection.heard();
        asked.forEach((line) => line.answered());
        if (this.isStale || [...connection.lines].some((line) => line.isDue)) this.update();
      },
      ended: (reason) => (reason === NO_ANSWER ? connection.fail(relay) : this.refused(reason)),
    });
  }

  /**
   * The socket is sound, so opening another would not help.
   * @param {string} reason
   */
  refused(reason) {
    this.stop();
    this.connection.lines.forEach((line) => line.reset());
    this.rest = setTimeout(() => {
      this.rest = undefined;
      this.update();
    }, restAfter(reason, ++this.refusals));
    this.connection.pool.changed();
  }
}
