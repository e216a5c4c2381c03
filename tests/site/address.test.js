import assert from "node:assert/strict";
import { test } from "node:test";
import { tidyAddress } from "../../web/page/address.js";

const SITE = "https://example.org/oware/";
const INVITATION = `#/play?opponent=online&from=Ama+%26+Kofi&relays=wss%3A%2F%2Fa.example&host=${"a".repeat(64)}&secret=${"0f".repeat(32)}`;
const FRAGMENTS = ["#/learn", "#/play?moves=FfA&level=3", "#/analysis?study=eNo-_", INVITATION];

const DAMAGE = {
  "a full stop": (hash) => `${SITE}${hash}.`,
  "a bracket and a comma": (hash) => `${SITE}${hash}),`,
  "HTML's ampersands": (hash) => SITE + hash.replaceAll("&", "&amp;"),
  "those, twice": (hash) => SITE + hash.replaceAll("&", "&amp;amp;"),
  "an encoded fragment": (hash) => `${SITE}#${encodeURIComponent(hash.slice(1))}`,
  "an encoded fragment and a full stop": (hash) => `${SITE}#${encodeURIComponent(hash.slice(1))}.`,
  "tracking before the fragment": (hash) => `${SITE}?fbclid=IwAR-1&utm_source=chat${hash}`,
  "tracking after it": (hash) => `${SITE}${hash}?utm_source=chat&utm_medium=social`,
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a link survives ${name}`, () => {
    for (const hash of FRAGMENTS) assert.equal(tidyAddress(damage(hash)), SITE + hash);
  });
}

test("a whole link is left as it is", () => {
  const others = ["", "?page=2#/play", "#/puzzles?answers=A&question=Which+pit?", "#/games?search=St%2E", "#/%zz"];
  for (const rest of [...FRAGMENTS, ...others]) assert.equal(tidyAddress(SITE + rest), SITE + rest);
});

test("a host's own parameters outlast the tracking", () => {
  assert.equal(tidyAddress(`${SITE}?utm_source=x&page=2&fbclid=y#/play`), `${SITE}?page=2#/play`);
});
