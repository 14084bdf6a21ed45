// The panel beside the game, in which its files are edited.

import { Code, wordsOf } from "./code";
import { confirmed, element } from "./dom";
import { type Game, ownMod } from "./game";
import type { Frame, Mark } from "./messages";
import { isGameFile } from "./pack";

export class Workbench {
  private code = new Code(element("code"), (text) => this.save(text));
  private list = element<HTMLSelectElement>("files");
  private builtInNames: string[] = [];
  private loaded: string[] = [];
  private file = "";
  /** The text that the open file has if it is not edited. */
  private original = "";
  private gameName: string;

  constructor(
    private game: Game,
    private focusGame: () => void,
  ) {
    this.gameName = game.playing?.game ?? game.pack.game;
    this.list.onchange = () => this.open(this.list.value);
    element("reset").onclick = () => this.reset();
    element("play-level").onclick = () => this.leaveFor({ target: this.file, name: game.place.name });
    element("paint").onclick = () => this.leaveFor({ edit: this.file, isPlain: false });
    element("new-level").onclick = () => this.newLevel();
  }

  /** Opens the file that the player is most likely to want: one that is broken or in use, or else a new mod. */
  async begin(): Promise<void> {
    const isPlayed = (name: string) => isGameFile(name) && !/\/(tests|templates|bots)\//.test(name);
    this.builtInNames = (await this.game.engine.call("builtInNames")).filter(isPlayed);
    const scripts = Object.keys({ ...this.game.edits, ...this.game.pack.files }).filter((name) =>
      name.endsWith(".lua"),
    );
    const [fault] = await this.game.engine.call("lint", "", this.game.start);
    const broken = fault?.file && isGameFile(fault.file) ? fault.file : undefined;
    await this.open(broken ?? this.game.place.edit ?? (this.file || (scripts[0] ?? ownMod(this.gameName))));
    if (fault) {
      this.mark([fault]);
    }
  }

  show({ files, screen, playing }: Frame): void {
    this.gameName = playing?.game ?? this.gameName;
    if (String(files) !== String(this.loaded)) {
      this.loaded = files;
      this.listFiles();
    }
    if (screen?.marks?.some(({ line }) => line !== null)) {
      this.mark(screen.marks);
    }
  }

  /** Call when a file may have changed elsewhere, as in the level editor. */
  refresh(): void {
    const text = this.game.text(this.file) ?? this.original;
    if (text !== this.code.text && !this.code.isBeingTyped) {
      this.code.show(this.file, text);
      this.mark([]);
    }
    element("reset").disabled = !(this.file in this.game.own);
    this.listFiles();
  }

  private listFiles(): void {
    const groups = {
      Yours: [ownMod(this.gameName), ...Object.keys(this.game.edits)],
      "In play": this.loaded.filter(isGameFile),
      Others: [...Object.keys(this.game.pack.files), ...this.builtInNames, this.file].filter(isGameFile),
    };
    const listed = new Set<string>();
    const group = ([label, names]: [string, string[]]) => {
      const options = names.filter((name) => !listed.has(name) && listed.add(name)).map((name) => new Option(name));
      const group = Object.assign(document.createElement("optgroup"), { label });
      group.append(...options);
      return group;
    };
    this.list.replaceChildren(...Object.entries(groups).map(group));
    this.list.value = this.file;
  }

  private async template(kind: string, name: string): Promise<string | null> {
    const of = (owner: string) => this.game.engine.call("builtIn", `scripts/${owner}/templates/${kind}`);
    const text = (await of(this.gameName)) ?? (await of("lib"));
    // The lines about the command line are of no use in a page.
    const useful = text?.replace(/^(--|#).*(straycat |api\.lua).*\n/gm, "").replaceAll("--\n--\n", "--\n");
    return useful?.replace(", and save.", ".").replaceAll("GAME", this.gameName).replaceAll("NAME", name) ?? null;
  }

  private async open(file: string): Promise<void> {
    this.code.flush();
    const shipped = this.game.pack.files[file] ?? (await this.game.engine.call("builtIn", file));
    const isOwnMod = file === ownMod(this.gameName);
    this.original = shipped ?? (isOwnMod ? await this.template("mod.lua", `my-${this.gameName}`) : null) ?? "";
    this.file = file;
    this.code.show(file, this.game.text(file) ?? this.original);
    const isLevel = /^(levels|games)\/.*\.ya?ml$/.test(file) && !/\/(game|campaign)\.ya?ml$/.test(file);
    element("play-level").hidden = element("paint").hidden = !isLevel;
    this.mark([]);
    this.refresh();
  }

  private async save(text: string): Promise<void> {
    const file = this.file;
    await this.game.write({ [file]: text });
    const marks = await this.game.engine.call("lint", file, this.game.start);
    if (file === this.file && text === this.code.text) {
      this.mark(marks, "Kept. It counts from the next turn.");
    }
  }

  private mark(marks: Mark[], otherwise = "Change something, and it counts from the next turn."): void {
    this.code.mark(marks.filter(({ file }) => file === this.file));
    const [first] = marks;
    const where = first?.file === this.file ? "" : `${first?.file ?? "The game"}: `;
    const line = first?.line ? `Line ${first.line}: ` : "";
    element("verdict").textContent = first ? where + line + wordsOf(first) : otherwise;
    element("verdict").classList.toggle("wrong", first !== undefined);
  }

  private async reset(): Promise<void> {
    if (await confirmed(`Throw away your changes to ${this.file}?`)) {
      await this.game.write({ [this.file]: null });
      await this.open(this.original === "" ? ownMod(this.gameName) : this.file);
    }
  }

  private async leaveFor(choices: Parameters<Game["play"]>[0]): Promise<void> {
    this.code.flush();
    await this.game.saveLevel();
    await this.game.play(choices);
    this.focusGame();
  }

  /** The level editor starts an empty level for a file that is not there. */
  private async newLevel(): Promise<void> {
    await this.game.saveLevel();
    const gameFile = this.loaded.find((name) => name.endsWith("/game.yaml")) ?? `levels/${this.gameName}/game.yaml`;
    const named = (number: number) => gameFile.replace(/game\.yaml$/, `my-level-${number}.yaml`);
    let number = 1;
    while (this.game.text(named(number)) !== undefined) {
      number++;
    }
    await this.leaveFor({ edit: named(number), isPlain: false });
    await this.open(named(number));
  }
}
