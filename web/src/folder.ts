// A folder in the engine's file system, which is in memory.

import type { FileSystem } from "straycat-engine";
import type { Changes } from "./messages";

export class Folder {
  /** The files as the page knows them. */
  private known = new Map<string, { inode: number; text: string }>();

  constructor(
    private fs: FileSystem,
    readonly root: string,
  ) {
    fs.mkdirTree(root);
  }

  write(changes: Changes): void {
    for (const [name, text] of Object.entries(changes)) {
      const path = `${this.root}/${name}`;
      if (text !== null) {
        this.fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.fs.writeFile(path, text);
        this.known.set(name, { inode: this.inode(name), text });
      } else if (this.known.delete(name)) {
        this.fs.unlink(path);
      }
    }
  }

  /** What the engine has written or deleted since the last call. */
  changes(): Changes {
    const [changes, names]: [Changes, Set<string>] = [{}, new Set(this.list(""))];
    for (const name of names) {
      const [known, inode] = [this.known.get(name), this.inode(name)];
      if (known?.inode !== inode) {
        const text = new TextDecoder().decode(this.fs.readFile(`${this.root}/${name}`));
        this.known.set(name, { inode, text });
        if (known?.text !== text) {
          changes[name] = text;
        }
      }
    }
    for (const name of [...this.known.keys()].filter((name) => !names.has(name))) {
      this.known.delete(name);
      changes[name] = null;
    }
    return changes;
  }

  /** The engine writes a new file and renames it, so every write gives a new inode. */
  private inode(name: string): number {
    return this.fs.stat(`${this.root}/${name}`).ino;
  }

  private list(folder: string): string[] {
    const names = this.fs.readdir(`${this.root}/${folder}`).filter((name) => name !== "." && name !== "..");
    return names
      .map((name) => folder + name)
      .filter((name) => name !== "saves/locks")
      .flatMap((name) => (this.fs.isDir(this.fs.stat(`${this.root}/${name}`).mode) ? this.list(`${name}/`) : name));
  }
}
