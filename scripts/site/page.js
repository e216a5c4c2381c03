// Fills in index.html's "build:" comments.

import { digest } from "./files.js";
import { languages, siteText } from "./locales.js";

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * @param {string[]} scripts
 * @param {string} styles
 */
function policy(scripts, styles) {
  const hashes = scripts.map((script) => `'sha256-${digest(script, "base64")}'`);
  const directives = [
    "default-src 'none'",
    // Safari 15 does not know 'wasm-unsafe-eval'. web/page/old-browsers.js narrows this where it can.
    `script-src 'self' 'unsafe-eval' ${hashes.join(" ")}`,
    `style-src 'self' 'sha256-${digest(styles, "base64")}'`,
    "img-src 'self' data:",
    // An invitation may name any relay, and a host may list one on this machine.
    "connect-src 'self' wss: ws://127.0.0.1:* ws://localhost:*",
    // For workers and frames: Safari 15.4 has no worker-src.
    "child-src 'self'",
    "manifest-src 'self'",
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
 * @param {string} [button] The message on a button that reloads the page.
 */
function notice(name, button) {
  const sections = languages().map((language) => {
    /** @param {string} id */
    const text = (id) => escaped(siteText(language, `site-${id}`));
    // The only way to the static rules for a crawler, or a reader who cannot run the app.
    const rules = ["script", "old"].includes(name) ? `<p><a href="rules/${language}.html">${text("rules")}</a></p>` : "";
    const action = button ? `<button type="button">${text(button)}</button>` : "";
    return `<div lang="${language}"><h2>${text(`${name}-title`)}</h2><p>${text(name)}</p>${rules}${action}</div>`;
  });
  return sections.join("");
}

/** @param {string} tooOld The script that shows the notice for old browsers. */
function notices(tooOld) {
  /** @type {(name: string, button?: string) => [string, string]} */
  const dialog = (name, button) => [name, `<dialog class="site-notice" role="alertdialog" aria-label="Oware">${notice(name, button)}</dialog>`];
  // In templates, they stay out of the page's text until one is needed.
  const templates = [
    ...["download", "panic"].map((name) => dialog(name, "reload")),
    ...["wasm", "sandbox", "file"].map((name) => dialog(name)),
    ["stalled", notice("stalled", "retry")],
    ["old", `<div class="site-notice" role="alert">${notice("old")}</div>`],
  ].map(([name, html]) => `<template id="notice-${name}">${html}</template>`);
  return [`<noscript><div class="site-notice">${notice("script")}</div></noscript>`, ...templates, `<script>${tooOld}</script>`].join("\n");
}

/** @param {{template: string, boot: string, tooOld: string, styles: string, wasmBytes: number, strict: boolean}} page */
export function buildPage({ template, boot, tooOld, styles, wasmBytes, strict }) {
  /** @type {Record<string, string>} */
  const parts = {
    policy: strict ? policy([boot, tooOld], styles) : "",
    description: description(),
    script: `<script>${boot}</script>`,
    styles: `<style>${styles}</style>`,
    progress: `<div class="site-notice first-load" role="status"><progress aria-label="Oware" max="${wasmBytes}"></progress></div>`,
    notices: notices(tooOld),
  };
  return template
    .replace(/^\s+/gm, "")
    .replace(/<link data-trunk[^>]*>/g, "")
    .replace(/<!--(?: build: (\w+) |[^]*?)-->/g, (_, part) => (part ? parts[part] : ""));
}
