// Links as chat apps and social sites leave them.

/** What a site adds to a link to follow its readers. Some add it after the fragment. */
const TRACKING = /[?&](?:amp;)*(?:fbclid|gclid|igsh|utm_)\w*=[^&#]*/g;

/**
 * The address that the sender meant.
 * @param {string} address
 */
export function tidyAddress(address) {
  const url = new URL(address);
  url.search = url.search.replace(TRACKING, "").replace(/^&/, "");
  let hash = url.hash.replace(TRACKING, "");
  try {
    // Encoded as a whole, it has no "=" of its own left.
    if (!hash.includes("=")) hash = decodeURIComponent(hash);
  } catch {
    // The app will name what is wrong with it.
  }
  hash = hash.replace(/&(?:amp;)+/g, "&");
  // The sentence round a link often lends it its last characters. A teacher's question may keep them.
  let end = hash.length;
  if (!/[?&]question=[^&]*$/.test(hash)) while (/[.,;:!?)\]']/.test(hash[end - 1] ?? "")) end--;
  url.hash = hash.slice(0, end);
  return url.href;
}

/** Call it before anything else reads the address or listens to it. What the player shares is then tidy too. */
export function keepAddressTidy() {
  const tidy = () => {
    const address = tidyAddress(location.href);
    if (address !== location.href) history.replaceState(null, "", address);
  };
  tidy();
  addEventListener("hashchange", tidy);
}
