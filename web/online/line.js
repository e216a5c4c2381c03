// What one relay has of one channel.

/** A post that has not come back by then is sent through another relay too. */
const SLOW_MS = 1500;
/** A relay that took a post and has not passed it on by then is asked for it. */
const ECHO_MS = 3000;
const MOST_REMEMBERED = 200;

/** @typedef {import("./envelope.js").NostrEvent} NostrEvent */

export class Line {
  /** It has caught up on this socket, and hears what is new. */
  isReady = false;
  /** It wants all that the relay holds. */
  isDue = true;
  /** @type {NostrEvent[] | undefined} What has come so far in answer. */
  stored;
  /** @type {Map<string, NostrEvent>} Each author's latest, as the relay has given it. */
  held = new Map();
  /** @type {Map<string, string>} For an author, the id of the event that the relay will not take, or will not give back. */
  refused = new Map();
  /** @type {{event: NostrEvent, isSlow: boolean, isDoubted: boolean} | undefined} */
  posting;

  /**
   * @param {import("./channel.js").Channel} channel
   * @param {import("./connection.js").Connection} connection
   * @param {boolean} isSpare
   */
  constructor(channel, connection, isSpare) {
    this.channel = channel;
    this.connection = connection;
    this.isSpare = isSpare;
  }

  reset() {
    [this.isReady, this.isDue, this.stored, this.posting] = [false, true, undefined, undefined];
    this.held.clear();
  }

  isDown() {
    return !this.isReady && (this.connection.failures > 0 || this.connection.reader.isResting());
  }

  /** Down, and not only because one socket died. */
  isLost() {
    return this.isDown() && (this.connection.failures > 1 || this.connection.reader.isResting());
  }

  refresh() {
    this.isDue = true;
    this.connection.reader.updateSoon();
  }

  asked() {
    [this.isDue, this.stored] = [false, []];
  }

  answered() {
    const [events, { posting }] = [this.stored ?? [], this];
    [this.stored, this.isReady] = [undefined, true];
    if (posting?.isDoubted && !this.isDue) this.giveUp(posting.event);
    this.channel.deliver(events);
  }

  /** @param {NostrEvent} event */
  receive(event) {
    const { authors } = this.channel;
    if (authors.length && !authors.includes(event.pubkey)) return;
    const isLatest = event.created_at >= (this.held.get(event.pubkey)?.created_at ?? 0);
    const isAwaited = event.id === this.posting?.event.id;
    if (isAwaited || (isLatest && (this.held.has(event.pubkey) || this.held.size < MOST_REMEMBERED))) this.held.set(event.pubkey, event);
    if (isAwaited) this.posting = undefined;
    if (this.stored) this.stored.push(event);
    else if (this.isReady) this.channel.deliver([event]);
  }

  /**
   * Only an event that the relay has given back counts: some say yes to everything.
   * @param {NostrEvent} event
   */
  holds(event) {
    return this.held.get(event.pubkey)?.id === event.id;
  }

  /** @param {NostrEvent} event */
  hasRefused(event) {
    return this.refused.get(event.pubkey) === event.id;
  }

  /**
   * Whether the relay may yet take `event`, with no rest to wait for.
   * @param {NostrEvent} event
   */
  isWilling(event) {
    return this.isReady && !this.hasRefused(event) && !this.connection.writer.restingFor;
  }

  /** @param {NostrEvent} event */
  canPost(event) {
    return this.isWilling(event) && !this.holds(event) && !this.connection.writer.isBusy && this.posting?.event.id !== event.id;
  }

  /** @param {NostrEvent} event */
  giveUp(event) {
    this.refused.set(event.pubkey, event.id);
    this.posting = undefined;
  }

  /** @param {NostrEvent} event */
  async post(event) {
    const { pool, writer } = this.connection;
    const posting = { event, isSlow: false, isDoubted: false };
    this.posting = posting;
    pool.after(SLOW_MS, () => (posting.isSlow = true));
    const outcome = await writer.post(event);
    pool.changed();
    if (this.posting !== posting) return;
    if (outcome === "refused") return this.giveUp(event);
    if (outcome === "later") return void (this.posting = undefined);
    pool.after(ECHO_MS, () => {
      posting.isDoubted = true;
      if (this.posting === posting) this.refresh();
    });
  }
}
