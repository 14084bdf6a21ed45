// The game that this page was exported with. src/analysis/packing.rs writes it.

import { element } from "./dom";
import type { Files } from "./messages";

export interface Pack {
  /** Pages share saves and edits only if this is equal. */
  id: string;
  title: string;
  target: string | null;
  /** The game of the target, or the first of the shipped ones. */
  game: string;
  mods: Record<string, string[]>;
  files: Files;
}

/** The page as it was before any script had changed it. */
const original = document.documentElement.cloneNode(true) as HTMLElement;

export function readPack(): Pack {
  const allGames: Pack = { id: "player", title: "straycat", target: null, game: "strut", mods: {}, files: {} };
  return JSON.parse(element("pack").textContent ?? "") ?? allGames;
}

export function pageWith(pack: Pack): string {
  const page = original.cloneNode(true) as HTMLElement;
  page.querySelector("#pack")?.replaceChildren(JSON.stringify(pack).replaceAll("<", "\\u003c"));
  return `<!doctype html>\n${page.outerHTML}\n`;
}

/** Whether a name is that of a script or a level, and stays inside the home folder. */
export function isGameFile(name: string): boolean {
  return /^(scripts|levels|games)\/.*\.(lua|ya?ml)$/i.test(name) && isPlainName(name);
}

export function isPlainName(name: string): boolean {
  return name.length <= 300 && name.split("/").every((part) => /^[^.\\\0][^\\\0]*$/.test(part));
}
