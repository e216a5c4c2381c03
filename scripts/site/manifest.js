// The web app manifest, once for each language.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { languages, siteText } from "./locales.js";

/** The install dialog's pictures, in CSS pixels. scripts/screenshots takes them. */
export const SCREENSHOTS = [
  { name: "phone-play", width: 390, height: 780, scale: 2 },
  { name: "phone-learn", width: 390, height: 780, scale: 2 },
  { name: "desktop-play", width: 1280, height: 800, scale: 1 },
  { name: "desktop-analysis", width: 1280, height: 800, scale: 1 },
];

/** @param {string} language */
function manifest(language) {
  /**
   * @param {string} name
   * @param {number} size
   * @param {string} purpose
   */
  const icon = (name, size, purpose) => ({ src: iconPath(name, size), sizes: `${size}x${size}`, type: "image/png", purpose });
  // It has no `id`: that would be relative to the origin, whereas the default is this copy's own address.
  return {
    name: siteText(language, "site-name"),
    short_name: siteText(language, "site-name"),
    description: siteText(language, "site-description"),
    lang: language,
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: "#f6efe3",
    theme_color: "#f6efe3",
    categories: ["games", "education"],
    icons: [icon("icon", 192, "any"), icon("icon", 512, "any"), icon("maskable", 512, "maskable")],
    screenshots: SCREENSHOTS.map(({ name, width, height, scale }) => ({
      src: `promo/${name}.jpg`,
      sizes: `${width * scale}x${height * scale}`,
      type: "image/jpeg",
      form_factor: width > height ? "wide" : "narrow",
      label: siteText(language, "site-picture"),
    })),
  };
}

/** @param {string} out */
export function writeManifests(out) {
  for (const language of languages()) {
    const name = language === "en" ? "manifest" : `manifest-${language}`;
    writeFileSync(join(out, `${name}.webmanifest`), JSON.stringify(manifest(language)));
  }
}

/**
 * All but one of the PNG icons serve only while installing, so they stay out of the offline copy.
 * @param {string} name
 * @param {number} size
 */
export function iconPath(name, size) {
  return `${size === 192 ? "icons" : "promo"}/${name}-${size}.png`;
}
