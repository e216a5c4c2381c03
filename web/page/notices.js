// The messages that the build wrote into the page, for when the app cannot speak for itself.

import { embedded } from "./appearance.js";

/** @type {Promise<unknown>} */
export const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/**
 * Shows a notice, the player's language first. The first one shown stays.
 * @param {"download" | "wasm" | "sandbox" | "file" | "panic"} name
 */
export async function showNotice(name) {
  await parsed;
  const notice = /** @type {HTMLTemplateElement} */ (document.getElementById(`notice-${name}`)).content.querySelector("dialog");
  if (!notice || document.querySelector("dialog.site-notice")) return;
  document.querySelector(".first-load")?.remove();
  document.body.append(notice);
  notice.prepend(notice.querySelector(`[lang="${document.documentElement.lang}"]`) ?? "");
  notice.querySelector("button")?.addEventListener("click", () => location.reload());
  notice.addEventListener("cancel", (event) => event.preventDefault());
  // An embed must not take its host's focus.
  if (embedded && !document.hasFocus()) notice.open = true;
  else notice.showModal();
}
