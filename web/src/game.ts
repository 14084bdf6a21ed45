// Joins the engine to the files that the browser keeps, and decides what it plays.

import { element, messageOf, notify } from "./dom";
import { Engine } from "./engine";
import type { Changes, Files, Frame, Input, Playing, Size, Start } from "./messages";
import { isGameFile, type Pack } from "./pack";
import { Store } from "./store";

/** The page's own file among the player's. It says where to go on after a reload. */
const PLACE = "place.json";

interface Place {
  name: string | null;
  /** The unfinished game that was open. */
  target: string | null;
  /** The level that was open in the editor. */
  edit?: string;
  isPlain: boolean;
}

/** The mod that the code editor offers for a game. It is switched on as soon as it exists. */
export function ownMod(game: string): string {
  return `scripts/mods/my-${game}.lua`;
}

export class Game {
  /** What the player has made: saves, and edited files. They lie over those of the pack. */
  own: Files = {};
  playing: Playing | null = null;
  place: Place = { name: null, target: null, isPlain: false };
  engine!: Engine;
  onFrame: (frame: Frame) => void = () => {};
  onFilesChanged: () => void = () => {};
  /** The player wants to mend a file that keeps the game from starting. */
  onMend: () => void = () => {};
  private store: Store | null = null;
  /** Changes that the browser has not taken yet. */
  private unkept: Changes = {};
  private isRunning = false;
  private startedMods = "";

  constructor(
    readonly pack: Pack,
    /** The files among the pack's that have come from a link. */
    readonly linked: Files,
    private firstTarget: string | null,
    private size: () => Size,
  ) {}

  /** Reads the kept files, and starts an engine on them. */
  async open(): Promise<void> {
    this.isRunning = false;
    this.engine?.stop();
    this.engine = new Engine((news) => {
      if ("frame" in news) {
        this.show(news.frame);
      } else if ("changes" in news) {
        this.keep(news.changes);
      } else {
        this.fail(news.failure);
      }
    });
    try {
      this.store ??= await Store.open(this.pack.id);
      if (!(await this.store.isOurs())) {
        [this.own, this.unkept] = [await this.store.take(), {}];
      }
    } catch {
      this.warnOfLoss();
    }
    this.place = { ...this.place, ...JSON.parse(this.own[PLACE] ?? "{}") };
    await this.engine.call("load", element("engine").textContent ?? "", { ...this.pack.files, ...this.own });
    this.onFilesChanged();
    await this.resume();
  }

  /** Call when the player comes back to this tab, which another may have overtaken. */
  async catchUp(): Promise<void> {
    if (this.isRunning && (await this.store?.isOurs().catch(() => true)) === false && this.isRunning) {
      await this.open();
    }
  }

  get edits(): Files {
    return Object.fromEntries(Object.entries(this.own).filter(([name]) => isGameFile(name)));
  }

  text(name: string): string | undefined {
    return this.own[name] ?? this.pack.files[name];
  }

  /** How to start whatever is being played. */
  get start(): Start {
    const mods = structuredClone(this.pack.mods);
    for (const name of Object.keys({ ...this.pack.files, ...this.own })) {
      const game = /^scripts\/mods\/my-([^/]+)\.lua$/.exec(name)?.[1];
      if (game !== undefined) {
        mods[game] = [...new Set([...(mods[game] ?? []), `my-${game}`])];
      }
    }
    const target = this.playing?.target ?? this.place.target ?? this.firstTarget;
    return { only: this.pack.target, target, mods, isPlain: this.place.isPlain };
  }

  /** Starts the app again, in the game that was open. */
  async resume(): Promise<void> {
    const { name, target, edit } = this.place;
    await this.play(target === null ? { target: this.firstTarget, edit } : { target, name });
  }

  async saveLevel(): Promise<void> {
    if (this.isRunning && this.place.edit) {
      await this.engine.call("saveLevel");
    }
  }

  async play(choices: Partial<Start>): Promise<void> {
    notify("failure", "");
    this.isRunning = true;
    this.startedMods = JSON.stringify(this.start.mods);
    await this.engine.call("start", { ...this.start, ...choices }, this.size()).catch((error) => this.fail(error));
  }

  send(input: Input): void {
    if (this.isRunning) {
      this.engine.call("input", input).catch((error) => this.fail(error));
    }
  }

  resize(): void {
    if (this.isRunning) {
      this.engine.call("resize", this.size());
    }
  }

  moveTo(place: Partial<Place>): void {
    this.place = { ...this.place, ...place };
    if (JSON.stringify(this.place) !== this.own[PLACE]) {
      this.keep({ [PLACE]: JSON.stringify(this.place) });
    }
  }

  /** Changes the player's files. One that is deleted is again as the pack has it. */
  async write(changes: Changes): Promise<void> {
    this.keep(changes);
    const texts = Object.keys(changes).map((name) => [name, this.text(name) ?? null]);
    await this.engine.call("write", Object.fromEntries(texts));
    // Switching a mod on or off takes a new start. Until a new mod loads, the game runs on without it.
    const hasOtherMods = this.startedMods !== JSON.stringify(this.start.mods);
    if (!this.isRunning || (hasOtherMods && (await this.engine.call("lint", "", this.start)).length === 0)) {
      await this.resume();
    }
  }

  private show(frame: Frame): void {
    if (!this.isRunning) {
      return;
    }
    const { playing, editing, hasEnded } = frame;
    this.playing = playing;
    this.moveTo({
      name: playing?.name ?? this.place.name,
      target: playing?.name && !playing.isOver && !hasEnded ? playing.target : null,
      edit: editing && !hasEnded ? editing : undefined,
    });
    this.onFrame(frame);
    if (hasEnded) {
      this.playing = null;
      this.resume();
    }
  }

  private fail(error: unknown): void {
    this.isRunning = false;
    notify("failure", messageOf(error), {
      "Try again": () => this.open(),
      "Mend it": () => this.onMend(),
      "Go to the menu": () => {
        this.moveTo({ target: null, edit: undefined });
        this.play({ target: null });
      },
    });
  }

  private async keep(changes: Changes): Promise<void> {
    for (const [name, text] of Object.entries(changes)) {
      if (text === null) {
        delete this.own[name];
      } else {
        this.own[name] = text;
      }
    }
    if (Object.keys(changes).some(isGameFile)) {
      this.onFilesChanged();
    }
    const [batch, engine] = [{ ...this.unkept, ...changes }, this.engine];
    this.unkept = {};
    try {
      if (this.store && !(await this.store.write(batch))) {
        return this.giveWay(engine);
      }
      if (this.store && Object.keys(this.unkept).length === 0) {
        notify("storage", "");
      }
    } catch {
      Object.assign(this.unkept, Object.fromEntries(Object.keys(batch).map((name) => [name, this.own[name] ?? null])));
      this.warnOfLoss();
    }
  }

  /** Another tab has written since. Only the tab in use takes over, or two would take turns for ever. */
  private async giveWay(outdated: Engine): Promise<void> {
    if (outdated === this.engine && document.hasFocus()) {
      await this.open();
    }
  }

  private warnOfLoss(): void {
    notify("storage", "This browser will not keep your saves or changes. Download them, under “Save and share”.");
  }
}
