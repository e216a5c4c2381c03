// All of one page's connections and channels.

import { Channel } from "./channel.js";
import { Connection } from "./connection.js";

export class Pool {
  /** @type {Map<string, Connection>} */
  connections = new Map();
  /** @type {Set<Channel>} */
  channels = new Set();
  isChanged = false;

  /** @param {typeof WebSocket} Socket */
  constructor(Socket) {
    this.Socket = Socket;
  }

  /** @param {import("./channel.js").Options} options */
  join(options) {
    return new Channel(this, options);
  }

  /** @param {string} url */
  connectionTo(url) {
    const name = url.replace(/\/+$/, "").replace(/^\w+:\/\/[^/]*/, (origin) => origin.toLowerCase());
    const connection = this.connections.get(name) ?? new Connection(this, name);
    this.connections.set(name, connection);
    return connection;
  }

  hasRelay() {
    return [...this.connections.values()].some((connection) => connection.relay?.connected);
  }

  /** Lets each channel see what it can now do, the urgent first. It waits for the app, which may answer what it has just heard. */
  changed() {
    if (this.isChanged) return;
    this.isChanged = true;
    queueMicrotask(() => {
      this.isChanged = false;
      [...this.channels].sort((one, other) => Number(other.isUrgent) - Number(one.isUrgent)).forEach((channel) => channel.update());
    });
  }

  /**
   * @param {number} ms
   * @param {() => void} change
   */
  after(ms, change) {
    setTimeout(() => {
      change();
      this.changed();
    }, ms);
  }

  /** The network has changed, or the page has slept, so no socket can be trusted. */
  reopen() {
    for (const connection of this.connections.values()) {
      connection.forgive();
      connection.open();
    }
  }

  disconnect() {
    this.connections.forEach((connection) => connection.fail(connection.relay));
  }
}
