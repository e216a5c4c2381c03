// A message as it travels: a Nostr event, signed by its author and encrypted with the game's secret.

import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

/** NIP-78, an application's own data. A relay keeps the latest for each author and `d` tag. */
export const KIND = 30078;
/** Twice the longest message, which is more than encrypting it makes of it. */
const LONGEST = 48_000;

/** @typedef {import("nostr-tools/pure").Event} NostrEvent */

export function newKeys() {
  const secret = generateSecretKey();
  return { public: getPublicKey(secret), private: bytesToHex(secret) };
}

/** @param {{text: string, topic: string, secret: string, key: string, time: number, expires: number}} message Times are in seconds. */
export function seal({ text, topic, secret, key, time, expires }) {
  const tags = [["d", topic], ["expiration", String(expires)]];
  return write(finalizeEvent({ kind: KIND, created_at: time, tags, content: encrypt(text, hexToBytes(secret)) }, hexToBytes(key)));
}

/**
 * The same text for an event, whichever relay it came through.
 * @param {NostrEvent} event
 */
export const write = ({ id, pubkey, created_at, kind, tags, content, sig }) => JSON.stringify({ id, pubkey, created_at, kind, tags, content, sig });

/**
 * The message inside, or nothing if the envelope is not a whole and true one about `topic`.
 * @param {{envelope: string, topic: string, secret: string}} sealed
 */
export function unseal({ envelope, topic, secret }) {
  if (envelope.length > LONGEST) return null;
  try {
    /** @type {NostrEvent} */
    const event = JSON.parse(envelope);
    const isOurs = event.kind === KIND && event.tags.some(([name, value]) => name === "d" && value === topic);
    if (!isOurs || !verifyEvent(event)) return null;
    return { author: event.pubkey, time: event.created_at, text: decrypt(event.content, hexToBytes(secret)), envelope };
  } catch {
    return null;
  }
}
