// Runs the engine away from the page, so that a long turn or a search never freezes it.

import load from "straycat-engine";
import { messageOf } from "./dom";
import { Folder } from "./folder";
import type { Calls, Frame, Input, News, Size } from "./messages";

/** How long a search runs between two looks at the player's input. */
const SEARCH_MILLISECONDS = 40;

let engine: Awaited<ReturnType<typeof load>>;
let home: Folder;
let size: Size;
let timer: ReturnType<typeof setTimeout> | undefined;
let isUnsaved = false;
/** An app that has failed is not drawn again, so that its error is told once. */
let hasFailed = true;

function tell(news: News): void {
  postMessage(news);
}

function ask<Reply>(message: object): Reply {
  engine.FS.writeFile("/tmp/message", JSON.stringify(message));
  if (engine._main(0, 0) !== 0) {
    throw new Error("The engine has stopped, through a fault of its own.");
  }
  const reply = JSON.parse(new TextDecoder().decode(engine.FS.readFile("/tmp/reply")));
  if (reply?.failure) {
    throw new Error(reply.failure);
  }
  return reply;
}

function send(input: Input): void {
  ask({ type: "input", input, milliseconds: Math.floor(performance.now()) });
}

/** Does `work` after any input that is waiting. Only the latest work that was put off is done. */
function later(milliseconds: number, work: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    try {
      work();
    } catch (error) {
      tell({ failure: messageOf(error) });
    }
  }, milliseconds);
}

function show(): void {
  if (hasFailed) {
    return;
  }
  hasFailed = true; // until the frame has come
  const frame = ask<Frame>({ type: "draw", ...size });
  hasFailed = false;
  tell({ frame });
  if (isUnsaved) {
    ask({ type: "save" });
  }
  const changes = home.changes();
  if (Object.keys(changes).length > 0) {
    tell({ changes });
  }
  isUnsaved = false;
  if (frame.isSearching || frame.wait !== null) {
    later(frame.isSearching ? 0 : (frame.wait ?? 0), () => tick(frame.isSearching ? SEARCH_MILLISECONDS : 0));
  }
}

function tick(milliseconds: number): void {
  const end = performance.now() + milliseconds;
  do {
    send("tick");
  } while (performance.now() < end);
  show();
}

const calls: Calls = {
  async load(packed, files) {
    const characters = atob(packed);
    const bytes = new Uint8Array(characters.length);
    // `Uint8Array.from` would take most of a second.
    for (let index = 0; index < bytes.length; index++) {
      bytes[index] = characters.charCodeAt(index);
    }
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    engine = await load({ wasmBinary: await new Response(unpacked).arrayBuffer() });
    home = new Folder(engine.FS, "/straycat");
    home.write(files);
    engine.FS.chdir("/straycat");
  },
  start(start, firstSize) {
    clearTimeout(timer);
    size = firstSize;
    hasFailed = true;
    ask({ type: "start", ...start });
    hasFailed = false;
    show();
  },
  input(input) {
    send(input);
    isUnsaved = true;
    later(0, show);
  },
  saveLevel() {
    send("saveLevel");
    show();
  },
  resize(newSize) {
    size = newSize;
    later(0, show);
  },
  write(changes) {
    home.write(changes);
    later(0, () => tick(0));
  },
  builtInNames: () => ask({ type: "builtInNames" }),
  builtIn: (name) => ask({ type: "builtIn", name }),
  lint: (file, start) => ask({ type: "lint", file, start }),
  checkSaves(files) {
    const uploaded = new Folder(engine.FS, `/tmp/${Math.random()}`);
    uploaded.write(files);
    try {
      return ask({ type: "checkSaves", folder: uploaded.root });
    } finally {
      uploaded.write(Object.fromEntries(Object.keys(files).map((name) => [name, null])));
    }
  },
};

self.onmessage = async ({ data }: MessageEvent<{ id: number; name: keyof Calls; values: never[] }>) => {
  try {
    tell({ id: data.id, result: await Reflect.apply(calls[data.name], calls, data.values) });
  } catch (error) {
    tell({ id: data.id, error: messageOf(error) });
  }
};
