// Posting to one relay: one event at a time, counted, and not at all while the relay has asked for a rest.

import { NO_ANSWER, isUnwelcome, restAfter } from "./relay.js";

const MINUTE_MS = 60_000;

export class Writer {
  /** Posts in the last minute. */
  recent = 0;
  isBusy = false;
  refusals = 0;
  /** Why the relay is being left alone, while it is. */
  restingFor = "";

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
  }

  count() {
    this.recent++;
    this.connection.pool.after(MINUTE_MS, () => this.recent--);
  }

  /**
   * @param {import("./envelope.js").NostrEvent} event
   * @returns {Promise<"taken" | "refused" | "later">} `refused` is final for this event.
   */
  async post(event) {
    const { connection } = this;
    const { relay } = connection;
    if (!relay) return "later";
    this.isBusy = true;
    this.count();
    const reason = await relay.publish(event).then(() => null, (error) => String(error?.message) || "error:");
    this.isBusy = false;
    if (reason === NO_ANSWER) connection.fail(relay);
    if (connection.relay !== relay) return "later";
    connection.heard();
    if (reason === null || reason.startsWith("duplicate:")) {
      this.refusals = 0;
      return "taken";
    }
    // The fault is this event's alone: its date, its size, or a later one in its place.
    if (/^(invalid|replaced):/.test(reason)) return "refused";
    this.restingFor = reason;
    connection.pool.after(restAfter(reason, ++this.refusals), () => (this.restingFor = ""));
    return isUnwelcome(reason) ? "refused" : "later";
  }
}
