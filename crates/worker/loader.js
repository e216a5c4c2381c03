// Starts the engine in a worker. scripts/build-worker puts wasm-bindgen's glue in front of this.
// In the script's address, `?scalar` forces the build without SIMD, `#small` does without the large
// endgame tables, and `?uci` makes it speak UCI.

/* global wasm_bindgen */

/**
 * @typedef {{
 *   hand(message: string | null): void,
 *   turn(): number,
 *   wants_book(): boolean,
 *   hand_book(book?: Uint8Array): void,
 * }} Service
 * @typedef {{
 *   (options: { module_or_path: ArrayBuffer }): Promise<unknown>,
 *   Service: new (weights: Uint8Array, isShortOfMemory: boolean, uciSeed?: number, uciBook?: Uint8Array) => Service,
 *   Status: { Busy: number, Finished: number },
 * }} Glue
 */

(() => {
  /** @type {Glue} */
  // @ts-expect-error The glue declares it.
  const glue = wasm_bindgen;
  const address = new URL(location.href);
  const fragment = new URLSearchParams(address.hash.slice(1));
  const speaksUci = address.searchParams.has("uci");

  /** A review waits this long for the opening book. A move never waits. */
  const BOOK_PATIENCE_MS = 4000;

  /** A device with less would sooner end the page than refuse it the large tables. */
  const LEAST_GIGABYTES = 1;

  // A module whose one function is `(i8x16.splat (i32.const 0))`.
  const simdProbe = "0061736d010000000105016000017b030201000a080106004100fd0f0b";
  const probeBytes = Uint8Array.from(simdProbe.match(/../g) ?? [], (byte) => parseInt(byte, 16));

  /** @type {(string | null)[]} */
  const inbox = [];
  /** @type {Service | undefined} */
  let service;
  let turnBooked = false;
  let bookAsked = false;
  // Unlike a timer, a message to oneself comes without delay, even in a background tab.
  const turns = new MessageChannel();

  /** @param {unknown} error */
  function fail(error) {
    service = undefined;
    self.onmessage = null;
    if (speaksUci) throw error;
    postMessage(JSON.stringify({ Failed: { detail: String(error) } }));
  }

  function takeTurn() {
    turnBooked = false;
    if (!service) return;
    try {
      for (const message of inbox.splice(0)) service.hand(message);
      const status = service.turn();
      if (!bookAsked && service.wants_book()) fetchBook();
      if (status === glue.Status.Busy) {
        turnBooked = true;
        turns.port2.postMessage(null);
      } else if (status === glue.Status.Finished) {
        service = undefined;
        close();
      }
    } catch (error) {
      fail(error);
    }
  }

  /**
   * Reads a file whole, so that the type the server gives it does not matter.
   * @param {string} name
   */
  async function download(name) {
    // The page gives the digests of its own release's files, since the browser may hold older ones.
    const integrity = fragment.get(name) ?? "";
    const url = new URL(name, address);
    const response = await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    return response.arrayBuffer();
  }

  /** The engine plays on without a book that cannot be had. */
  const downloadBook = () => download("packs/book.bin").then((book) => new Uint8Array(book), () => undefined);

  async function fetchBook() {
    bookAsked = true;
    /** @param {Uint8Array} [book] */
    const hand = (book) => {
      service?.hand_book(book);
      if (!turnBooked) takeTurn();
    };
    const patience = setTimeout(() => hand(), BOOK_PATIENCE_MS);
    const book = await downloadBook();
    clearTimeout(patience);
    hand(book);
  }

  async function load() {
    const simd = !address.searchParams.has("scalar") && WebAssembly.validate(probeBytes);
    const [weights, uciBook] = await Promise.all([
      download("engine-weights.bin"),
      speaksUci ? downloadBook() : undefined,
      download(simd ? "engine-simd.wasm" : "packs/engine-scalar.wasm").then((wasm) => glue({ module_or_path: wasm })),
    ]);
    const uciSeed = speaksUci ? Math.floor(Math.random() * 2 ** 32) : undefined;
    const { deviceMemory = Infinity } = /** @type {{ deviceMemory?: number }} */ (self.navigator ?? {});
    const isShortOfMemory = fragment.has("small") || deviceMemory < LEAST_GIGABYTES;
    service = new glue.Service(new Uint8Array(weights), isShortOfMemory, uciSeed, uciBook);
  }

  turns.port1.onmessage = takeTurn;
  self.onmessage = ({ data }) => {
    inbox.push(speaksUci && data === null ? null : String(data));
    if (!turnBooked) takeTurn();
  };
  load().then(takeTurn, fail);
})();
