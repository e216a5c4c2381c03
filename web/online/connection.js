// One socket to one relay, shared by every game that uses it, and opened again whenever it drops.

import { AbstractRelay } from "nostr-tools/abstract-relay";

const CONNECT_MS = 15_000;
const CHOOSE_MS = 2500;
const PUBLISH_MS = 15_000;
/** It stays open this long after its last user, since a rematch or another screen may want it. */
const LINGER_MS = 3000;
/** A phone may drop a hidden page's sockets without a word. */
const SUSPECT_AFTER_HIDDEN_MS = 5000;

/** @typedef {{opened(relay: AbstractRelay): void, closed(): void}} User */

/** @type {Map<string, Connection>} */
const connections = new Map();

/**
 * How long to wait before trying again what has been failing since `since`: a second at first,
 * two after half a minute, and never more than a minute.
 * @param {number} since
 */
export const backOff = (since) => Math.min(60_000, Math.max(1000, (performance.now() - since) / 15));

/** @param {string} url */
export function newRelay(url) {
  // Signatures are checked once, when an envelope is opened, and not for each relay's copy.
  const relay = new AbstractRelay(url, { verifyEvent: /** @type {any} */ (() => true) });
  relay.publishTimeout = PUBLISH_MS;
  relay.onnotice = () => {};
  return relay;
}

class Connection {
  /** @type {Set<User>} */
  users = new Set();
  /** @type {AbstractRelay | undefined} */
  relay;
  /** @type {number | undefined} */
  failingSince;
  timer = 0;

  /** @param {string} url */
  constructor(url) {
    this.url = url;
  }

  open() {
    this.close();
    if (!this.users.size) return;
    const relay = (this.relay = newRelay(this.url));
    relay.onclose = () => this.fail(relay);
    relay.connect({ timeout: CONNECT_MS }).then(
      () => this.relay === relay && this.users.forEach((user) => user.opened(relay)),
      () => this.fail(relay),
    );
  }

  close() {
    const { relay } = this;
    this.relay = undefined;
    clearTimeout(this.timer);
    this.users.forEach((user) => relay && user.closed());
    relay?.close();
  }

  /** @param {AbstractRelay} relay */
  fail(relay) {
    if (this.relay !== relay) return;
    this.close();
    this.failingSince ??= performance.now();
    // While another relay works, this one is in no hurry.
    const isSpare = [...connections.values()].some((other) => other.relay?.connected);
    this.timer = window.setTimeout(() => this.open(), backOff(this.failingSince) * (isSpare ? 5 : 1));
  }

  /** @param {User} user */
  add(user) {
    this.users.add(user);
    if (this.relay?.connected) user.opened(this.relay);
    else if (!this.relay) this.open();
  }

  /** @param {User} user */
  remove(user) {
    this.users.delete(user);
    setTimeout(() => this.users.size || this.close(), LINGER_MS);
  }
}

/** @param {string} url */
export function connectionTo(url) {
  const connection = connections.get(url) ?? new Connection(url);
  connections.set(url, connection);
  return connection;
}

/**
 * The first `count` of `urls` to connect, or else to be listed, once it is clear or too late.
 * @param {string[]} urls
 * @param {number} count
 * @returns {Promise<string[]>}
 */
export function quickest(urls, count) {
  if (urls.length <= count) return Promise.resolve(urls);
  return new Promise((resolve) => {
    const [open, tried] = [new Set(), new Set()];
    const finish = () => {
      resolve([...new Set([...open, ...urls])].slice(0, count));
      users.forEach((user, index) => connectionTo(urls[index]).remove(user));
    };
    const users = urls.map((url) => {
      const closed = () => tried.add(url).size === urls.length && setTimeout(finish);
      return { closed, opened: () => (open.add(url).size === count ? setTimeout(finish) : closed()) };
    });
    users.forEach((user, index) => connectionTo(urls[index]).add(user));
    setTimeout(finish, CHOOSE_MS);
  });
}

function reopenAll() {
  for (const connection of connections.values()) {
    connection.failingSince = undefined;
    connection.open();
  }
}

addEventListener("online", reopenAll);
addEventListener("offline", () => connections.forEach((connection) => connection.relay && connection.fail(connection.relay)));

// Only Android says when the network changes. It also reports each change of speed, which is no reason.
const network = Reflect.get(navigator, "connection");
let networkType = network?.type;
network?.addEventListener("change", () => {
  if (network.type !== networkType) reopenAll();
  networkType = network.type;
});

let hiddenAt = Date.now();
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Math.abs(Date.now() - hiddenAt) > SUSPECT_AFTER_HIDDEN_MS) reopenAll();
});
