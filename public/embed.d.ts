// Types for embed.js, which defines <oware-game>. Copy this file into a TypeScript project.

/** A move by either player. */
interface OwareMove {
  /** The pit: A to F for South, a to f for North. */
  move: string;
  /** The position after the move. */
  fen: string;
  /** The number of seeds that the move captured. */
  captured: number;
}

interface OwareEnd {
  /** Why the game ended, as in the result's `data-ending`. */
  ending: string;
  score: [south: number, north: number];
}

/** These bubble, so they can be heard on the element or on any of its ancestors. */
interface GlobalEventHandlersEventMap {
  "oware-ready": CustomEvent<null>;
  "oware-move": CustomEvent<OwareMove>;
  "oware-end": CustomEvent<OwareEnd>;
}

/** Each may be set, changed or removed at any time. */
interface OwareGameAttributes {
  view?: "play" | "analysis" | "games" | "learn" | "rules" | "puzzles" | "settings";
  lang?: string;
  theme?: "light" | "dark";
  fen?: string;
  moves?: string;
  ending?: "standard" | "repetition";
  pass?: string;
  stop?: string;
  opponent?: "computer" | "human" | "online";
  level?: `${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}`;
  side?: "south" | "north";
  /** The clock: minutes each, and seconds added a move. */
  minutes?: `${number}`;
  increment?: `${number}`;
  lesson?: string;
  drill?: string;
  puzzle?: string;
  topic?: string;
  rules?: "abapa" | "slam-forbidden" | "slam-captures" | "ouril" | "nam-nam";
  match?: "two-rounds" | "ten-pits" | "twelve-pits";
  round?: `${number}`;
  won?: `${number}-${number}`;
  step?: `${number}`;
  south?: string;
  north?: string;
  help?: "on" | "off";
  question?: string;
  answers?: string;
  study?: string;
  ply?: `${number}`;
  branch?: string;
  panel?: "openings";
  engine?: "on" | "off";
  /** Any CSS colour. */
  accent?: string;
  /** Any CSS colour, or `none` to let the page show through. */
  background?: string;
}

interface HTMLElementTagNameMap {
  "oware-game": HTMLElement;
}
