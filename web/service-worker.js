// Keeps one whole release for offline use.
//
// A release is cached in full or not at all. A tab that was open when a new release took over is
// pinned to the release it started with, so that it never mixes files from the two.
// A pack is kept once it has been used, for as long as releases leave it unchanged.
// The files of a language that is a pack are kept together.
/* global RELEASE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const scope = worker.registration.scope;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `oware ${scope} `;
const LEDGER = `${PREFIX}ledger`;
const PACKS = `${PREFIX}packs`;

/** @param {string} path */
const sameLanguage = (path) => RELEASE.languagePacks.find((paths) => paths.includes(path)) ?? [];
/** @param {string} path */
const isPack = (path) => path in RELEASE.files && (path.startsWith("packs/") || sameLanguage(path).length > 0);
/** @param {string} path */
const packKey = (path) => `${scope}${path}?${RELEASE.files[path] ?? RELEASE.version}`;

/**
 * `active` is the version in charge; `pins` gives the older version of each tab or worker that has one.
 * @typedef {{active?: string, pins: Record<string, string>}} Ledger
 */

/** @type {Promise<Ledger> | undefined} */
let ledger;

/** @returns {Promise<Ledger>} */
function readLedger() {
  ledger ??= caches.match(scope, { cacheName: LEDGER }).then((found) => found?.json() ?? { pins: {} });
  return ledger;
}

async function saveLedger() {
  const cache = await caches.open(LEDGER);
  await cache.put(scope, new Response(JSON.stringify(await readLedger())));
}

/**
 * @param {ArrayBuffer} bytes
 * @param {string | null} digest
 */
async function belongsToRelease(bytes, digest) {
  if (digest === null) return new TextDecoder().decode(bytes).includes(RELEASE.version);
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(found, (byte) => byte.toString(16).padStart(2, "0")).join("") === digest;
}

/**
 * The browser's own cache spares a second download, but may hold an older file of the same name.
 * @param {string} path
 */
async function download(path) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(scope + path, { cache });
    const bytes = await response.arrayBuffer();
    if (!response.ok || !(await belongsToRelease(bytes, RELEASE.files[path]))) continue;
    const type = path.endsWith(".wasm") ? "application/wasm" : response.headers.get("content-type");
    // A response made here has no address of its own: it is never "redirected", and a worker keeps its query.
    return new Response(bytes, { headers: type ? { "content-type": type } : {} });
  }
  throw new Error(`${scope}${path} is missing, or is not from release ${RELEASE.version}`);
}

async function install() {
  const paths = Object.keys(RELEASE.files).filter((path) => !isPack(path));
  const responses = await Promise.all(paths.map(download));
  const cache = await caches.open(PREFIX + RELEASE.version);
  await Promise.all(paths.map((path, index) => cache.put(scope + path, responses[index])));
  // A pack that worked offline before this release must still do so.
  const used = (await (await caches.open(PACKS)).keys()).map(({ url }) => url.slice(scope.length).split("?")[0]);
  await Promise.all(used.filter(isPack).map(pack));
}

/** @param {string} path */
async function pack(path) {
  const cache = await caches.open(PACKS);
  const kept = await cache.match(packKey(path));
  if (kept) return kept;
  const response = await download(path);
  await cache.put(packKey(path), response.clone());
  return response;
}

/** Another site on the origin may have deleted our cache. Offline, this waits for a later visit. */
async function repair() {
  if (!(await caches.has(PREFIX + RELEASE.version))) await install().catch(() => {});
}

/** Whether every file of the release is now kept. A file is kept only if it is whole. */
async function keepEverything() {
  const paths = Object.keys(RELEASE.files);
  const cacheName = PREFIX + RELEASE.version;
  const kept = await Promise.all(paths.filter((path) => !isPack(path)).map((path) => caches.match(scope + path, { cacheName })));
  if (!kept.every(Boolean)) await install();
  const packs = await Promise.allSettled(paths.filter(isPack).map(pack));
  return packs.every(({ status }) => status === "fulfilled");
}

async function activate() {
  const state = await readLedger();
  const previous = state.active;
  if (previous && previous !== RELEASE.version) {
    for (const client of await worker.clients.matchAll({ type: "all" })) state.pins[client.id] ??= previous;
  }
  state.active = RELEASE.version;
  await tidy();
  await worker.clients.claim();
}

/** Forgets the tabs that have gone, and deletes the releases that no tab uses. */
async function tidy() {
  const state = await readLedger();
  const open = (await worker.clients.matchAll({ type: "all" })).map((client) => client.id);
  for (const id of Object.keys(state.pins)) if (!open.includes(id)) delete state.pins[id];
  await saveLedger();
  const names = await caches.keys();
  // One of the unknown caches is the next release's.
  if (worker.registration.installing || worker.registration.waiting) return;
  const packs = await caches.open(PACKS);
  const wanted = Object.keys(RELEASE.files).filter(isPack).map(packKey);
  for (const request of await packs.keys()) if (!wanted.includes(request.url)) await packs.delete(request);
  const kept = [LEDGER, PACKS, ...[RELEASE.version, ...Object.values(state.pins)].map((version) => PREFIX + version)];
  await Promise.all(names.filter((name) => name.startsWith(PREFIX) && !kept.includes(name)).map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @param {string} address
 */
async function respond(event, address) {
  const path = address.slice(scope.length);
  if (isPack(path)) {
    event.waitUntil(Promise.allSettled(sameLanguage(path).filter((other) => other !== path).map(pack)));
    return pack(path);
  }
  const { pins } = await readLedger();
  const pinned = event.request.mode === "navigate" ? undefined : pins[event.clientId];
  if (pinned && event.resultingClientId) {
    pins[event.resultingClientId] = pinned;
    await saveLedger();
  }
  return caches.match(address, { cacheName: PREFIX + (pinned ?? RELEASE.version) });
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "check") event.waitUntil(repair().finally(tidy));
  if (event.data === "keep-everything") {
    event.waitUntil(keepEverything().catch(() => false).then((hasAll) => event.ports[0].postMessage(hasAll)));
  }
});

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const address = (url.origin + url.pathname).replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const cached = respond(event, address).catch(() => undefined);
  event.respondWith(cached.then((found) => found ?? fetch(event.request)));
});
