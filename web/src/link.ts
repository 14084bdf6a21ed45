// A link carries the player's changed files in its fragment, which a browser never sends to the server.

import type { Files } from "./messages";
import { isGameFile } from "./pack";

const PREFIX = "#play=";
/** Chat programs and mail cut longer ones. */
const MAX_LENGTH = 16_000;
const MAX_UNPACKED_BYTES = 1 << 20;

export interface Shared {
  files: Files;
  target: string | null;
}

async function through(stream: GenericTransformStream, bytes: BlobPart): Promise<Uint8Array> {
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());
}

export async function makeLink(shared: Shared): Promise<string> {
  const json = new Blob([JSON.stringify(shared)]);
  const packed = await through(new CompressionStream("deflate"), json);
  if ((packed.length * 4) / 3 > MAX_LENGTH || json.size > MAX_UNPACKED_BYTES) {
    throw new Error("Your changes are too large for a link. Download them as a page instead.");
  }
  const text = btoa(String.fromCharCode(...packed));
  return location.href.split("#")[0] + PREFIX + text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** What this page's address carries, with an id for it; null if it is no link. */
export async function readLink(): Promise<(Shared & { id: string }) | null> {
  if (!location.hash.startsWith(PREFIX)) {
    return null;
  }
  const text = location.hash.slice(PREFIX.length);
  const tooLarge = new Error("This link is too large, so it was not opened. Ask for the game as a page instead.");
  if (text.length > MAX_LENGTH) {
    throw tooLarge;
  }
  try {
    const packed = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
    const json = await through(new DecompressionStream("deflate"), packed);
    if (json.length > MAX_UNPACKED_BYTES) {
      throw tooLarge;
    }
    const { files, target } = JSON.parse(new TextDecoder().decode(json));
    const isSound = Object.entries(files).every(([name, text]) => isGameFile(name) && typeof text === "string");
    if (isSound && (target === null || typeof target === "string")) {
      // The text ends with a checksum of all of it.
      return { files, target, id: `${text.length}-${text.slice(-24)}` };
    }
  } catch (error) {
    if (error === tooLarge) {
      throw error;
    }
  }
  throw new Error("This link is damaged, so it was not opened. Ask for it again: a part may have been cut off.");
}
