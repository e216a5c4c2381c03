// Keys, and a message as it travels: a Nostr event, signed by its author and encrypted with a shared secret.

import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { bytesToHex, hexToBytes } from "nostr-tools/utils";

/** Ours: no NIP assigns it. In its range, a relay keeps the latest event for each author and `d` tag. */
export const KIND = 36927;
/** Twice the longest message, which is more than encrypting it makes of it. */
const LONGEST = 48_000;

/** @typedef {import("nostr-tools/pure").Event} NostrEvent */

export const newSecret = () => bytesToHex(generateSecretKey());

/** @param {string} key A private one. */
export const publicKey = (key) => getPublicKey(hexToBytes(key));

/**
 * The secret that only the holders of two keys can work out.
 * @param {string} key A private one.
 * @param {string} other A public one.
 */
export const sharedSecret = (key, other) => bytesToHex(getConversationKey(hexToBytes(key), other));

/**
 * A new private key, which every device that has `key` works out alike and nobody else can tie to it.
 * The salt may be known, so it meets a key whose public half is never shown.
 * @param {string} key A private one.
 * @param {string} salt 32 bytes.
 */
export const deriveKey = (key, salt) => sharedSecret(sharedSecret(key, publicKey(key)), publicKey(salt));

/**
 * A short code for `text` that only the holder of `key` can make: 120 bits of NIP-44's HMAC.
 * The ciphertext is thrown away, so the fixed nonce gives nothing up.
 * @param {string} key A private one.
 * @param {string} text
 */
export const mark = (key, text) => encrypt(text, hexToBytes(key), new Uint8Array(32)).slice(-24, -4);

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

/** @param {NostrEvent} event */
export const topicOf = (event) => event.tags.find(([name]) => name === "d")?.[1];

/**
 * The message inside, or nothing if the envelope is not a whole and true one about `topic`.
 * @param {{envelope: string, topic: string, secret: string}} sealed
 */
export function unseal({ envelope, topic, secret }) {
  if (envelope.length > LONGEST) return null;
  try {
    /** @type {NostrEvent} */
    const event = JSON.parse(envelope);
    if (topicOf(event) !== topic || !verifyEvent(event)) return null;
    return { author: event.pubkey, time: event.created_at, text: decrypt(event.content, hexToBytes(secret)), envelope };
  } catch {
    return null;
  }
}
