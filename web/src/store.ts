// Keeps the player's files in the browser.
//
// Each tab plays on its own copy of the files, so only one may write: the one that has read them last. It leaves its
// token with them, and every write first checks that the token is still there.

import { type IDBPDatabase, openDB } from "idb";
import type { Changes, Files } from "./messages";

const OWNER = "owner";

export class Store {
  private token = String(Math.random());

  private constructor(private database: IDBPDatabase) {}

  static async open(id: string): Promise<Store> {
    const upgrade = (database: IDBPDatabase) => {
      database.createObjectStore("files");
      database.createObjectStore("tabs");
    };
    return new Store(await openDB(`straycat ${id}`, 1, { upgrade }));
  }

  /** Reads all the files, and makes this tab the one that writes. */
  async take(): Promise<Files> {
    const transaction = this.database.transaction(["files", "tabs"], "readwrite");
    const files = transaction.objectStore("files");
    transaction.objectStore("tabs").put(this.token, OWNER);
    const [names, texts] = await Promise.all([files.getAllKeys(), files.getAll(), transaction.done]);
    return Object.fromEntries(names.map((name, index) => [name, texts[index]]));
  }

  async isOurs(): Promise<boolean> {
    return (await this.database.get("tabs", OWNER)) === this.token;
  }

  /** Writes all of the changes or none. Returns false if another tab has taken over. */
  async write(changes: Changes): Promise<boolean> {
    const transaction = this.database.transaction(["files", "tabs"], "readwrite");
    const files = transaction.objectStore("files");
    const isOurs = (await transaction.objectStore("tabs").get(OWNER)) === this.token;
    const writes = Object.entries(isOurs ? changes : {}).map(([name, text]) =>
      text === null ? files.delete(name) : files.put(text, name),
    );
    await Promise.all([...writes, transaction.done]);
    return isOurs;
  }
}
