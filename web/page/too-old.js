// Inlined at the end of the page. It is ES5, since a very old browser cannot even parse main.js.

if (!document.documentElement.hasAttribute("data-supported")) {
  document.body.innerHTML = /** @type {HTMLElement} */ (document.getElementById("notice-old")).innerHTML;
}
