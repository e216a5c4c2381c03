// What one relay has of one channel: catching up with it, and getting our latest message to it.

import { backOff, connectionTo } from "./connection.js";

const CATCH_UP_MS = 15_000;
/** A relay that refuses a message is tried again after the first, then up to the second, then as a lost one is. */
const RETRY_MS = [2000, 8000];

/**
 * @typedef {import("./envelope.js").NostrEvent} NostrEvent
 * @typedef {import("nostr-tools/abstract-relay").AbstractRelay} Relay
 */

export class Line {
  /** @type {"connecting" | "ready" | "down"} */
  state = "connecting";
  /** The ids of the events that it holds. */
  held = new Set();
  /** @type {Relay | undefined} */
  relay;
  /** @type {import("nostr-tools/abstract-relay").Subscription | undefined} */
  subscription;
  /** @type {number | undefined} */
  refusedSince;
  refusals = 0;
  isBusy = false;
  timer = 0;

  /**
   * @param {import("./channel.js").Channel} channel
   * @param {string} url
   */
  constructor(channel, url) {
    this.channel = channel;
    this.connection = connectionTo(url);
  }

  /** @param {Relay} relay */
  opened(relay) {
    this.stop();
    this.relay = relay;
    /** @type {NostrEvent[] | undefined} */
    let stored = [];
    const fail = () => this.subscription === subscription && this.connection.fail(relay);
    this.timer = window.setTimeout(fail, CATCH_UP_MS);
    const subscription = relay.subscribe([this.channel.filter], {
      eoseTimeout: 2 * CATCH_UP_MS,
      onclose: fail,
      onevent: (event) => {
        this.held.add(event.id);
        if (stored) stored.push(event);
        else this.channel.deliver([event]);
      },
      oneose: () => {
        if (this.subscription !== subscription) return;
        clearTimeout(this.timer);
        const events = stored ?? [];
        [stored, this.state, this.connection.failingSince] = [undefined, "ready", undefined];
        this.channel.deliver(events);
        // The app may answer what was stored with a newer message, which then goes instead.
        setTimeout(() => this.restore());
      },
    });
    this.subscription = subscription;
  }

  closed() {
    this.stop();
    this.state = "down";
    this.channel.report();
  }

  stop() {
    const { subscription, relay } = this;
    [this.subscription, this.relay, this.isBusy] = [undefined, undefined, false];
    this.state = this.state === "down" ? "down" : "connecting";
    this.held.clear();
    clearTimeout(this.timer);
    if (relay?.connected) subscription?.close();
  }

  /** A relay that has forgotten the game gets the opponent's message back as well as ours. */
  restore() {
    const { other } = this.channel;
    this.send();
    if (other && this.state === "ready" && !this.held.has(other.id)) this.relay?.publish(other).catch(() => {});
    this.channel.caughtUp();
  }

  /** Only the latest message is ever sent, since it holds all that the earlier ones did. */
  async send() {
    const [{ own }, { relay, subscription }] = [this.channel, this];
    this.channel.report();
    if (!own || !relay || this.state !== "ready" || this.isBusy || this.held.has(own.id)) return;
    this.isBusy = true;
    const refusal = await relay.publish(own).then(() => null, (error) => String(error?.message));
    if (this.subscription !== subscription) return;
    if (refusal === "publish timed out") return this.connection.fail(relay);
    const again = () => {
      this.isBusy = false;
      this.send();
    };
    if (refusal === null || refusal.startsWith("duplicate:")) {
      this.held.add(own.id);
      [this.refusedSince, this.refusals] = [undefined, 0];
      return again();
    }
    this.refusedSince ??= performance.now();
    this.timer = window.setTimeout(again, Math.max(Math.min(RETRY_MS[0] * 2 ** this.refusals++, RETRY_MS[1]), backOff(this.refusedSince)));
    this.channel.report();
  }
}
