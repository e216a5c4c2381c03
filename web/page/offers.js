/**
 * Tells the app (src/parts/install.rs) what it can offer the player. No value withdraws the offer.
 * @param {"install" | "update" | "backup"} name
 * @param {string} [value]
 */
export function offer(name, value) {
  if (value) document.documentElement.dataset[name] = value;
  else delete document.documentElement.dataset[name];
  dispatchEvent(new Event("oware-offer"));
}
