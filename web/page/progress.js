// Shows how the first download is going, and offers Retry if it stalls. The app replaces both as it starts.

import { parsed } from "./notices.js";

const STALLED_MS = 10_000;
let timer = 0;

function offerRetry() {
  const texts = /** @type {HTMLTemplateElement} */ (document.getElementById("notice-stalled")).content;
  const text = texts.querySelector(`[lang="${document.documentElement.lang}"]`);
  text?.querySelector("button")?.addEventListener("click", () => location.reload());
  document.querySelector(".first-load")?.append(text ?? "");
}

export function expectProgress() {
  clearTimeout(timer);
  timer = window.setTimeout(offerRetry, STALLED_MS);
}

/**
 * Counts the bytes of a copy of the download.
 * @param {Response} response
 */
export async function showProgress(response) {
  const reader = response.clone().body?.getReader();
  await parsed;
  const bar = document.querySelector("progress");
  while (reader && bar) {
    const { value } = await reader.read();
    if (!value) return;
    bar.value += value.length;
    expectProgress();
  }
}
