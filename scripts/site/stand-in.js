// A relay with the habits of public ones, which no test may contact. Each habit can be changed while it runs.

import { once } from "node:events";
import { createRequire } from "node:module";
import { matchFilter, matchFilters } from "nostr-tools/filter";
import { verifyEvent } from "nostr-tools/pure";

/** Kinds that relays serve only to somebody who has signed in. */
const PRIVATE_KINDS = [4, 1059, 30078];
const MOST_AHEAD_SECONDS = 900;
const REFUSALS_BEFORE_BAN = 5;
const MOST_FILTERS = 10;
const MOST_FOR_A_FILTER = 100;
const LONGEST_EVENT = 65_536;

/**
 * @typedef {import("nostr-tools/pure").Event} NostrEvent
 * @typedef {object} Habits
 * @property {string} [refusesWrites] With this reason, such as `pow: difficulty 0 is less than 28`.
 * @property {string} [refusesReads] With this reason, such as `auth-required: sign in`.
 * @property {boolean} [withholds] It says yes to a post, and gives it to nobody.
 * @property {boolean} [skipsSender] It does not pass a post back to the connection that made it.
 * @property {number} [postsAMinute] For each address. One that goes on trying is banned.
 * @property {number} [mostSubscriptions] For each connection. 20 by default.
 * @property {boolean} [closesPastCap] It answers CLOSED past that, and not EOSE, a NOTICE and then nothing.
 * @property {boolean} [servesExpired]
 * @property {boolean} [isDown]
 * @typedef {object} Client
 * @property {string} address
 * @property {(text: string) => void} write
 * @property {() => void} close
 * @property {Map<string, import("nostr-tools/filter").Filter[]>} subscriptions
 * @property {boolean} isDead
 */

const tag = (/** @type {NostrEvent} */ event, /** @type {string} */ name) => event.tags.find(([known]) => known === name)?.[1];
const isExpired = (/** @type {NostrEvent} */ event) => Number(tag(event, "expiration") ?? Infinity) < Date.now() / 1000;

export class StandIn {
  /** @type {Map<string, NostrEvent>} */
  events = new Map();
  /** @type {Set<Client>} */
  clients = new Set();
  /** @type {{address: string, at: number, event: NostrEvent, refusal: string}[]} */
  posts = [];
  /** @type {Set<string>} */
  banned = new Set();
  seen = { connections: 0, requests: 0, mostSubscriptions: 0, bytes: 0 };

  /** @param {Habits} habits */
  constructor(habits = {}) {
    this.habits = habits;
  }

  /**
   * @param {Pick<Client, "address" | "write" | "close">} socket
   * @returns {{receive: (text: string) => void, closed: () => void}}
   */
  accept(socket) {
    const client = { ...socket, subscriptions: new Map(), isDead: false };
    this.seen.connections++;
    this.clients.add(client);
    return { receive: (text) => this.receive(client, text), closed: () => void this.clients.delete(client) };
  }

  /** The open sockets carry nothing more, and nobody is told. */
  dieSilently() {
    this.clients.forEach((client) => (client.isDead = true));
  }

  restartEmpty() {
    this.events.clear();
    this.clients.forEach((client) => client.close());
  }

  /**
   * @param {Client} client
   * @param {...unknown} message
   */
  say(client, ...message) {
    const text = JSON.stringify(message);
    this.seen.bytes += text.length;
    if (!client.isDead) client.write(text);
  }

  /**
   * @param {Client} client
   * @param {string} text
   */
  receive(client, text) {
    if (client.isDead) return;
    this.seen.bytes += text.length;
    const [verb, subject, ...filters] = JSON.parse(text);
    if (verb === "EVENT") this.post(client, subject);
    if (verb === "REQ") this.subscribe(client, subject, filters);
    if (verb === "CLOSE") client.subscriptions.delete(subject);
  }

  /**
   * @param {string} address
   * @param {NostrEvent} event
   */
  refusal(address, event) {
    const recent = this.posts.filter((post) => post.address === address && post.at > Date.now() - 60_000);
    if (recent.filter((post) => post.refusal).length >= REFUSALS_BEFORE_BAN) this.banned.add(address);
    if (this.banned.has(address)) return "blocked: too many refused posts";
    if (recent.filter((post) => !post.refusal).length >= (this.habits.postsAMinute ?? Infinity)) return "rate-limited: slow down";
    if (event.created_at > Date.now() / 1000 + MOST_AHEAD_SECONDS) return "invalid: created_at too late";
    if (isExpired(event)) return "invalid: event expired";
    if (JSON.stringify(event).length > LONGEST_EVENT) return "invalid: event too large";
    return this.habits.refusesWrites ?? (verifyEvent(event) ? "" : "invalid: bad signature");
  }

  /** @param {NostrEvent} event */
  serves(event) {
    return !this.habits.withholds && !PRIVATE_KINDS.includes(event.kind) && (this.habits.servesExpired || !isExpired(event));
  }

  /**
   * @param {Client} sender
   * @param {NostrEvent} event
   */
  post(sender, event) {
    const refusal = this.refusal(sender.address, event);
    this.posts.push({ address: sender.address, at: Date.now(), event, refusal });
    if (refusal) return this.say(sender, "OK", event.id, false, refusal);
    const place = `${event.kind} ${event.pubkey} ${tag(event, "d")}`;
    // Of two in one second, it keeps the older.
    if (event.created_at <= (this.events.get(place)?.created_at ?? 0)) return this.say(sender, "OK", event.id, true, "duplicate: have this or a later one");
    this.events.set(place, event);
    this.say(sender, "OK", event.id, true, "");
    for (const client of this.clients) {
      if (!this.serves(event) || (client === sender && this.habits.skipsSender)) continue;
      client.subscriptions.forEach((filters, id) => matchFilters(filters, event) && this.say(client, "EVENT", id, event));
    }
  }

  /**
   * @param {Client} client
   * @param {string} id
   * @param {import("nostr-tools/filter").Filter[]} filters
   */
  subscribe(client, id, filters) {
    const { refusesReads, mostSubscriptions = 20, closesPastCap } = this.habits;
    this.seen.requests++;
    client.subscriptions.delete(id);
    const isFull = client.subscriptions.size >= mostSubscriptions;
    if (refusesReads) return this.say(client, "CLOSED", id, refusesReads);
    if (filters.length > MOST_FILTERS) return this.say(client, "CLOSED", id, "invalid: too many filters");
    if (isFull && closesPastCap) return this.say(client, "CLOSED", id, "error: too many subscriptions");
    const latestFirst = [...this.events.values()].filter((event) => this.serves(event)).sort((one, other) => other.created_at - one.created_at);
    const found = filters.flatMap((filter) => latestFirst.filter((event) => matchFilter(filter, event)).slice(0, Math.min(filter.limit ?? Infinity, MOST_FOR_A_FILTER)));
    if (!isFull) new Set(found).forEach((event) => this.say(client, "EVENT", id, event));
    this.say(client, "EOSE", id);
    if (isFull) return this.say(client, "NOTICE", "ERROR: too many concurrent REQs");
    client.subscriptions.set(id, filters);
    this.seen.mostSubscriptions = Math.max(this.seen.mostSubscriptions, client.subscriptions.size);
  }

  /** Serves real sockets, on loopback. Each is an address of its own. */
  async listen() {
    const server = new (sockets().wsServer)({ host: "127.0.0.1", port: 0, verifyClient: () => !this.habits.isDown });
    server.on("connection", (/** @type {any} */ socket) => {
      const { receive, closed } = this.accept({ address: `socket ${this.seen.connections}`, write: (text) => socket.send(text), close: () => socket.terminate() });
      socket.on("message", (/** @type {Buffer} */ data) => receive(String(data))).on("close", closed).on("error", closed);
    });
    await once(server, "listening");
    const stop = () => {
      this.clients.forEach((client) => client.close());
      server.close();
    };
    return { url: `ws://127.0.0.1:${server.address().port}`, stop };
  }
}

/** The `ws` package, as Playwright carries it. Node 20 has no WebSocket of its own. */
export const sockets = () => createRequire(import.meta.url)("playwright-core/lib/utilsBundle");
