/** What the build tells the page's script. */
declare const SITE: {
  languages: string[];
  /** For each language, the paths of the text that the first move needs, and of the rest. */
  texts: Record<string, string[]>;
  script: string;
  wasm: string;
  /** The further wasm files that a stored game needs. */
  play: string[];
  /** The styles that the first move does not need. */
  laterStyles: string;
  /** The digest of each file that is fetched under a fixed name, as `integrity` takes it. */
  digests: Record<string, string>;
  /** Changes whenever the app or one of those files does. */
  stamp: string;
  /** False under `trunk serve`, where a cache would hide each edit. */
  offline: boolean;
};

/** What the build tells the service worker. */
declare const RELEASE: {
  version: string;
  /** Each file's path and its SHA-256 in hex. Pages have null: hosts rewrite them, so they carry the version instead. */
  files: Record<string, string | null>;
  /** The files of each language that is a pack. */
  languagePacks: string[][];
};

/** Put on the window by page/release-files.js. */
declare function owareFile(path: string): Promise<Response>;
