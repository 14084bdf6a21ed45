// The dialog "Save and share": downloads, uploads and links.

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { confirmed, download, element, messageOf } from "./dom";
import type { Game } from "./game";
import { makeLink } from "./link";
import type { Files } from "./messages";
import { isPlainName, pageWith } from "./pack";

const MAX_UPLOAD_BYTES = 20_000_000;
const MAX_UPLOADED_FILES = 5000;

function downloadZip(name: string, files: Files, ifNone: string): string {
  if (Object.keys(files).length === 0) {
    return ifNone;
  }
  const entries = Object.entries(files).map(([file, text]) => [file, strToU8(text)]);
  download(name, zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>);
  return `Downloaded ${name}. Unpack it in straycat's home folder to use it in a terminal.`;
}

/** The saves in a zip, wherever its folder `saves` is; or a single save. */
async function readUpload(file: File): Promise<Files> {
  const tooLarge = new Error(`it is too large: the most is ${MAX_UPLOAD_BYTES / 1e6} MB, unpacked`);
  if (file.size > MAX_UPLOAD_BYTES) {
    throw tooLarge;
  } else if (/\.yaml$/i.test(file.name)) {
    return { [`saves/${file.name}`]: await file.text() };
  }
  const nameOf = (path: string) => /(?:^|\/)(saves\/.*\.yaml)$/.exec(path.replaceAll("\\", "/"))?.[1] ?? "";
  let [bytes, count] = [0, 0];
  const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
    const isSave = isPlainName(nameOf(name));
    bytes += isSave ? originalSize : 0;
    if (bytes > MAX_UPLOAD_BYTES || (isSave && ++count > MAX_UPLOADED_FILES)) {
      throw tooLarge;
    }
    return isSave;
  };
  try {
    const entries = Object.entries(unzipSync(new Uint8Array(await file.arrayBuffer()), { filter }));
    return Object.fromEntries(entries.map(([path, contents]) => [nameOf(path), strFromU8(contents)]));
  } catch (error) {
    throw error === tooLarge ? error : new Error("it is damaged, or is not a zip or a .yaml save");
  }
}

async function upload(game: Game, file: File): Promise<string> {
  let files: Files;
  let players: string[];
  try {
    files = await readUpload(file);
    players = await game.engine.call("checkSaves", files);
  } catch (error) {
    throw new Error(
      `${file.name} was not taken, and nothing has changed: ${messageOf(error).replace(/^error: /, "")}.`,
    );
  }
  const replaced = Object.keys(files).filter((name) => (game.own[name] ?? files[name]) !== files[name]);
  const which = replaced.slice(0, 3).join(", ") + (replaced.length > 3 ? ", and more" : "");
  if (replaced.length > 0 && !(await confirmed(`This replaces saves that are here now: ${which}. Go on?`))) {
    return "Nothing has changed.";
  }
  await game.write(files);
  // The running game would otherwise write its own save over the new one.
  await game.resume();
  return `Uploaded. Players: ${players.join(", ") || "only their scores"}.`;
}

/** The target that a link or a new page should open with. */
function sharedTarget(game: Game): string | null {
  const levels = Object.keys(game.edits).filter((name) => /\/my-level-\d+\.yaml$/.test(name));
  return game.place.edit ?? game.playing?.target ?? levels.at(-1) ?? null;
}

export function setUpSharing(game: Game, onClose: () => void): void {
  const [dialog, link] = [element<HTMLDialogElement>("menu"), element<HTMLInputElement>("link")];
  const stem = slug(game.pack.title).toLowerCase();
  const report = async (action: () => string | Promise<string>) => {
    link.hidden = true;
    element("outcome").textContent = await Promise.resolve().then(action).catch(messageOf);
  };
  const NO_EDITS = "You have changed nothing yet.";

  const actions: Record<string, () => string | Promise<string>> = {
    "download-saves": () => {
      const saves = Object.entries(game.own).filter(([name]) => name.startsWith("saves/"));
      const owner = slug(game.place.name ?? "saves");
      return downloadZip(`${stem}-${owner}.zip`, Object.fromEntries(saves), "Nothing has been saved yet.");
    },
    "download-files": () => downloadZip(`${stem}-changes.zip`, game.edits, NO_EDITS),
    "download-page": () => {
      const [files, id] = [{ ...game.pack.files, ...game.edits }, String(Math.random()).slice(2)];
      download(`${stem}.html`, pageWith({ ...game.pack, id, files }));
      return `Downloaded ${stem}.html, which has the game with your changes, and none of your saves.`;
    },
    "make-link": async () => {
      if (!location.protocol.startsWith("http")) {
        return "A link needs this page to be on a web site. Download it as a page, and pass that on.";
      } else if (Object.keys(game.edits).length === 0) {
        return NO_EDITS;
      }
      link.value = await makeLink({ files: { ...game.linked, ...game.edits }, target: sharedTarget(game) });
      link.hidden = false;
      link.select();
      return "Copy this link. It has your changes, and none of your saves.";
    },
    "reset-all": async () => {
      const names = Object.keys(game.edits);
      if (names.length === 0 || !(await confirmed(`Throw away your changes to ${names.join(", ")}?`))) {
        return names.length === 0 ? NO_EDITS : "";
      }
      await game.write(Object.fromEntries(names.map((name) => [name, null])));
      // The level in play may be one of those that have gone.
      await (names.some((name) => name.endsWith(".yaml")) ? game.play({ target: game.pack.target }) : game.resume());
      return "The game is as it came. Your saves have been kept.";
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    element(id).onclick = () => report(action);
  }

  const chooser = element<HTMLInputElement>("upload");
  element("upload-saves").onclick = () => chooser.click();
  chooser.onchange = async () => {
    const [file] = chooser.files ?? [];
    await report(() => (file ? upload(game, file) : ""));
    chooser.value = "";
  };
  element("more").onclick = async () => {
    await report(() => game.saveLevel().then(() => ""));
    dialog.showModal();
  };
  element("close").onclick = () => dialog.close();
  dialog.onclose = onClose;
}

/** Text as part of a file's name. */
function slug(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, "-");
}
