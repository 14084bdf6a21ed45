// Exports pages with the real program, and opens them in a real browser.

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
const binary = process.env.STRAYCAT_BINARY ?? join(repository, "target/release/straycat");

const cleanUps = [];
after(async () => {
  for (const cleanUp of cleanUps.reverse()) {
    await cleanUp();
  }
});

/** An empty home folder, which is also the folder that commands run in. */
export class Home {
  root = mkdtempSync(join(tmpdir(), "straycat-"));

  constructor(files = {}) {
    cleanUps.push(() => rmSync(this.root, { recursive: true }));
    copyFileSync(join(repository, "target/release/straycat-player.html"), this.path("straycat-player.html"));
    for (const [name, contents] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), contents);
    }
  }

  path(name) {
    return join(this.root, name);
  }

  straycat(...words) {
    return execFileSync(binary, ["--home", this.root, ...words], { cwd: this.root, encoding: "utf8", stdio: "pipe" });
  }

  /** Returns the page's address. */
  export(...words) {
    const out = this.path(`page-${Math.random()}.html`);
    this.straycat("export", ...words, "--out", out);
    return pathToFileURL(out).href;
  }
}

/** Serves each text at its path, from this computer only. Returns the site's address. */
export async function serve(pages) {
  const server = createServer((request, response) => {
    const page = pages[request.url] ?? "";
    response.setHeader("Content-Type", "text/html");
    response.end(page.startsWith("file:") ? readFileSync(new URL(page)) : page);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  cleanUps.push(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

let launched;

/** A browser profile of its own, with nothing stored. */
export async function profile(options = {}) {
  launched ??= chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  });
  const browser = await launched;
  cleanUps.push(() => browser.close());
  return browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
}

export class Tab {
  static async open(address, context) {
    const page = await (context ?? (await profile())).newPage();
    const tab = new Tab(page);
    page.on("pageerror", (error) => tab.errors.push(error.message));
    await page.goto(address);
    return tab;
  }

  errors = [];

  /** `page` may also be a frame inside a page. */
  constructor(page) {
    this.page = page;
  }

  text() {
    return this.page.locator("body").innerText();
  }

  async until(what, isSo) {
    for (let tries = 0; !isSo(await this.text()); tries++) {
      if (tries === 1200 || this.errors.length > 0) {
        throw new Error(`waited in vain for ${what}:\n${await this.text()}\n${this.errors.join("\n")}`);
      }
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }

  shows(wanted) {
    return this.until(wanted, (text) => (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text)));
  }

  hides(wanted) {
    return this.until(`${wanted} to go`, (text) => !text.includes(wanted));
  }

  /** A line end is Enter. */
  type(keys) {
    return this.page.keyboard.type(keys);
  }

  press(key) {
    return this.page.keyboard.press(key);
  }

  play(moves) {
    const keyOf = (move) => (move === "wait" ? "." : move[0].toLowerCase());
    return this.type(moves.split(" ").map(keyOf).join(""));
  }

  click(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Gives a name to a page of one target, and declines the instructions. */
  async begin(name = "Ada") {
    await this.shows("your name");
    await this.type(`${name}\n`);
    await this.shows("instructions");
    await this.type("n");
    await this.hides("arrows and Enter");
  }

  /** Waits until the browser has a file with this text in it. */
  async keeps(wanted) {
    const isKept = async (wanted) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
      for (const { name } of await indexedDB.databases()) {
        const texts = await done((await done(indexedDB.open(name))).transaction("files").objectStore("files").getAll());
        if (texts.some((text) => text.includes(wanted))) {
          return true;
        }
      }
    };
    for (let tries = 0; !(await this.page.evaluate(isKept, wanted)); tries++) {
      if (tries === 600) {
        throw new Error(`no file has ${wanted}`);
      }
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  }

  async replaceCode(text) {
    await this.page.locator(".cm-content").click();
    await this.press("Control+a");
    await this.page.keyboard.insertText(text);
    await this.press("Control+s");
  }

  focusGame() {
    return this.page.locator("#screen").focus();
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(button)]);
    return readFileSync(await download.path());
  }

  async upload(name, buffer) {
    await this.page.locator("#upload").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
  }
}

export const LANE = "name: The lane\nmap: |\n  C......N\n";
