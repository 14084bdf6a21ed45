// What passes between the page and the engine. src/host/page/ has the other side.

/** Texts, by their names in the home folder. */
export type Files = Record<string, string>;

/** Files that have been written, or with null, deleted. */
export type Changes = Record<string, string | null>;

export interface Start {
  only: string | null;
  target: string | null;
  /** For each game, the mods that are switched on. */
  mods: Record<string, string[]>;
  name?: string | null;
  edit?: string;
  isPlain: boolean;
}

export type Input =
  | { key: string }
  | { click: [number, number] }
  | { drag: [number, number] }
  | { scroll: number }
  | { paste: string }
  | { line: string }
  | "saveLevel"
  | "tick";

export interface Size {
  columns: number;
  rows: number;
}

export interface Mark {
  file: string | null;
  line: number | null;
  message: string;
  fix: string | null;
}

export interface Button {
  text: string;
  input: Input;
}

export interface Picture {
  /** Two rows of colours for each row of text. */
  pixels: number[];
  rows: { text: string; width: number; color: number; bold: boolean }[][];
  cursor: [number, number] | null;
  buttons: Button[];
  marks: Mark[] | null;
  hasOpenedDialog: boolean;
}

export interface Playing {
  game: string;
  target: string;
  name: string | null;
  isOver: boolean;
}

export interface Frame {
  /** Null in plain play. */
  screen: Picture | null;
  lines: string[];
  playing: Playing | null;
  /** The file that is open in the level editor. */
  editing: string | null;
  /** The files that the running game has loaded. */
  files: string[];
  isSearching: boolean;
  /** Milliseconds until the next step of an animation. */
  wait: number | null;
  hasEnded: boolean;
}

/** What the page can ask the worker to do. */
export interface Calls {
  load(engine: string, files: Files): Promise<void>;
  start(start: Start, size: Size): void;
  input(input: Input): void;
  /** Saves the work of the level editor, if that is open. */
  saveLevel(): void;
  resize(size: Size): void;
  write(changes: Changes): void;
  builtInNames(): string[];
  builtIn(name: string): string | null;
  lint(file: string, start: Start): Mark[];
  /** Returns the players' names, or throws if any file is damaged. */
  checkSaves(files: Files): string[];
}

/** What the worker tells the page. */
export type News =
  { id: number; result?: unknown; error?: string } | { frame: Frame } | { changes: Changes } | { failure: string };
