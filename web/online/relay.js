// The few things that are asked of a relay, and what its refusals mean.

import { AbstractRelay } from "nostr-tools/abstract-relay";

/** A relay that takes longer than this to answer anything is taken for dead. */
export const ANSWER_MS = 8000;
export const NO_ANSWER = "publish timed out";
const CONNECT_MS = 15_000;

/** @typedef {import("./envelope.js").NostrEvent} NostrEvent */
/** @typedef {AbstractRelay} Relay */
/** @typedef {ReturnType<typeof setTimeout> | undefined} Timer */

/**
 * @param {string} url
 * @param {typeof WebSocket} Socket
 */
export function connect(url, Socket) {
  // The library sends a moment late, by when it may have closed the socket.
  class Guarded extends Socket {
    /** @param {string} text */
    send(text) {
      if (this.readyState !== Socket.CLOSING && this.readyState !== Socket.CLOSED) super.send(text);
    }
  }
  // Signatures are checked once, when an envelope is opened, and not for each relay's copy.
  const relay = new AbstractRelay(url, { verifyEvent: /** @type {any} */ (() => true), websocketImplementation: Guarded });
  relay.publishTimeout = ANSWER_MS;
  relay.onnotice = () => {};
  return { relay, opened: relay.connect({ timeout: CONNECT_MS }) };
}

/**
 * Subscribes. `stored` is called once the relay has sent all that it holds, and `ended` if the
 * relay ends the subscription or never gets that far. Nothing is called once it has been closed.
 * @param {Relay} relay
 * @param {import("nostr-tools/filter").Filter[]} filters
 * @param {{event?: (event: NostrEvent) => void, stored: () => void, ended: (reason: string) => void}} on
 * @returns {() => void} Closes it.
 */
export function request(relay, filters, on) {
  let isOpen = true;
  let isStored = false;
  /** @param {string} reason */
  const end = (reason) => {
    if (!isOpen) return;
    close();
    on.ended(reason);
  };
  let timer = setTimeout(end, ANSWER_MS, NO_ANSWER);
  const subscription = relay.subscribe(filters, {
    // Left to itself, the library pretends that a silent relay has answered.
    eoseTimeout: 2 ** 30,
    onclose: (reason) => end(String(reason)),
    onevent(event) {
      clearTimeout(timer);
      if (!isStored) timer = setTimeout(end, ANSWER_MS, NO_ANSWER);
      on.event?.(event);
    },
    oneose() {
      clearTimeout(timer);
      isStored = true;
      if (isOpen) on.stored();
    },
  });
  function close() {
    if (!isOpen) return;
    isOpen = false;
    subscription.receivedEose();
    if (relay.connected) subscription.close();
  }
  return close;
}

/**
 * Whether a refusal is of us, so that asking again would only get the address banned (NIP-01).
 * @param {string} reason
 */
export const isUnwelcome = (reason) => /^(pow|blocked|restricted|auth-required|mute):/.test(reason);

/**
 * How long to leave a relay alone after its `count`th refusal in a row.
 * @param {string} reason
 * @param {number} count
 */
export function restAfter(reason, count) {
  if (isUnwelcome(reason)) return 600_000;
  return Math.min(300_000, (reason.startsWith("rate-limited:") ? 15_000 : 5000) * 2 ** (count - 1));
}
