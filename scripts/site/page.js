// Fills in index.html's "build:" comments.

import { digest } from "./files.js";
import { languages, siteText } from "./locales.js";

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * @param {string} boot
 * @param {string} styles
 */
function policy(boot, styles) {
  const directives = [
    "default-src 'none'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${digest(boot, "base64")}'`,
    `style-src 'sha256-${digest(styles, "base64")}'`,
    "img-src 'self' data:",
    // An invitation may name any relay, and a host may list one on this machine.
    "connect-src 'self' wss: ws://127.0.0.1:* ws://localhost:*",
    "worker-src 'self'",
    "manifest-src 'self'",
    "frame-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${directives.join("; ")}">`;
}

/** Link previews want an absolute address, which only the host knows: see OWARE_URL in docs/hosting.md. */
function description() {
  const site = process.env.OWARE_URL ? process.env.OWARE_URL.replace(/\/*$/, "/") : "";
  const summary = siteText("en", "site-description");
  const tags = [
    ["name", "description", summary],
    ["property", "og:type", "website"],
    ["property", "og:title", siteText("en", "site-title")],
    ["property", "og:description", summary],
    ["property", "og:image", `${site}promo/preview.jpg`],
    ["property", "og:image:alt", siteText("en", "site-picture")],
    ["name", "twitter:card", "summary_large_image"],
  ];
  return tags.map(([key, name, content]) => `<meta ${key}="${name}" content="${escaped(content)}">`).join("\n");
}

/**
 * A notice in every language.
 * @param {string} name
 * @param {boolean} reload
 */
function notice(name, reload) {
  const sections = languages().map((language) => {
    const [title, text, button] = [`site-${name}-title`, `site-${name}`, "site-reload"].map((id) => escaped(siteText(language, id)));
    // The only way to the static rules for a crawler, or a reader without JavaScript.
    const rules = name === "script" ? `<p><a href="rules/${language}.html">${escaped(siteText(language, "site-rules"))}</a></p>` : "";
    return `<div lang="${language}"><h2>${title}</h2><p>${text}</p>${rules}${reload ? `<button type="button">${button}</button>` : ""}</div>`;
  });
  return sections.join("");
}

function notices() {
  // In templates, they stay out of the page's text until one is needed.
  const dialogs = Object.entries({ download: true, panic: true, wasm: false, sandbox: false, file: false }).map(
    ([name, reload]) =>
      `<template id="notice-${name}"><dialog class="site-notice" role="alertdialog" aria-label="Oware">${notice(name, reload)}</dialog></template>`,
  );
  return [`<noscript><div class="site-notice">${notice("script", false)}</div></noscript>`, ...dialogs].join("\n");
}

/** @param {{template: string, boot: string, styles: string, strict: boolean}} page */
export function buildPage({ template, boot, styles, strict }) {
  /** @type {Record<string, string>} */
  const parts = {
    policy: strict ? policy(boot, styles) : "",
    description: description(),
    script: `<script>${boot}</script>`,
    styles: `<style>${styles}</style>`,
    notices: notices(),
  };
  return template
    .replace(/^\s+/gm, "")
    .replace(/<link data-trunk[^>]*>/g, "")
    .replace(/<!--(?: build: (\w+) |[^]*?)-->/g, (_, part) => (part ? parts[part] : ""));
}
