// <oware-game>: the game in an iframe, on any site. web/page/frame.js is the other end; public/embed.d.ts has the types.

/** @type {(keyof OwareGameAttributes)[]} */
const PARAMETERS = ["lang", "theme", "fen", "moves", "ending", "pass", "stop", "opponent", "level", "side", "minutes", "increment", "lesson", "drill", "puzzle", "topic", "rules", "match", "round", "won", "step", "south", "north", "help", "question", "answers", "study", "ply", "branch", "panel", "engine", "accent", "background"];
const STYLES = ":host{display:block}:host([hidden]){display:none}iframe{display:block;width:100%;height:580px;border:0;border-radius:inherit;color-scheme:normal}";
const TALLEST = 100_000;
/** Past the game's own limit, so that it says why, and short of what a browser allows an address. */
const LONGEST_RECORD = 100_001;

// A module has no `currentScript`.
const script = /** @type {HTMLScriptElement} */ (document.currentScript ?? document.querySelector('script[src*="/embed.js"],script[src^="embed.js"]'));
const site = new URL(".", script.src);

/** @param {ShadowRoot} shadow */
function addStyles(shadow) {
  // A constructed sheet passes the host's Content-Security-Policy, but needs Safari 16.4.
  if (shadow.adoptedStyleSheets) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLES);
    shadow.adoptedStyleSheets = [sheet];
  } else {
    shadow.appendChild(document.createElement("style")).textContent = STYLES;
  }
}

class OwareGame extends HTMLElement {
  static get observedAttributes() {
    return ["view", "title", ...PARAMETERS];
  }

  constructor() {
    super();
    this.frame = document.createElement("iframe");
    this.frame.title = "Oware";
    this.frame.loading = "lazy";
    // A scroll bar would narrow the game, and so change the height that it needs.
    this.frame.setAttribute("scrolling", "no");
    this.frame.allow = "clipboard-write";
    this.listening = false;
    this.receive = this.receive.bind(this);
    // The record may be parsed after the element is, or be replaced later.
    new MutationObserver(() => this.show()).observe(this, { childList: true, subtree: true, characterData: true });
    addStyles(this.attachShadow({ mode: "open" }));
  }

  connectedCallback() {
    this.frame.src = site + this.route();
    this.shadowRoot?.append(this.frame);
    addEventListener("message", this.receive);
  }

  disconnectedCallback() {
    this.listening = false;
    this.frame.remove();
    removeEventListener("message", this.receive);
  }

  attributeChangedCallback() {
    this.frame.title = this.title || "Oware";
    // Several changes in a row arrive as one, never as a half-changed game.
    queueMicrotask(() => this.show());
  }

  route() {
    const query = new URLSearchParams({ embed: "1" });
    for (const name of PARAMETERS) {
      const value = this.getAttribute(name)?.trim();
      if (value) query.set(name, value);
    }
    const record = this.querySelector('script[type="application/x-ogn"]')?.textContent?.trim();
    if (record) query.set("record", record.slice(0, LONGEST_RECORD));
    const has = (/** @type {string[]} */ ...names) => names.some((name) => query.has(name));
    const implied = has("lesson", "drill") ? "learn" : has("puzzle", "topic", "answers") ? "puzzles" : has("record", "study") ? "analysis" : "play";
    return `#/${encodeURIComponent(this.getAttribute("view") || implied)}?${query}`;
  }

  show() {
    if (this.listening) this.frame.contentWindow?.postMessage({ oware: "show", route: this.route() }, site.origin);
  }

  /**
   * @param {string} name
   * @param {OwareMove | OwareEnd} [detail]
   */
  emit(name, detail) {
    this.dispatchEvent(new CustomEvent(`oware-${name}`, { detail, bubbles: true, composed: true }));
  }

  /** @param {MessageEvent} event */
  receive({ source, origin, data }) {
    if (source !== this.frame.contentWindow || origin !== site.origin) return;
    switch (data?.oware) {
      case "hello":
        this.listening = true;
        return this.show();
      case "height":
        // A hidden frame measures nothing.
        if (data.height > 0) this.frame.style.height = `${Math.min(data.height, TALLEST)}px`;
        return;
      case "ready":
        return this.emit("ready");
      case "move":
        return this.emit("move", { move: data.move, fen: data.fen, captured: data.captured });
      case "end":
        return this.emit("end", { ending: data.ending, score: data.score });
    }
  }
}

if (!customElements.get("oware-game")) customElements.define("oware-game", OwareGame);
