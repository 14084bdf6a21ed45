// Puts the page together.

import { Controls } from "./controls";
import { element, isPressed, messageOf, notify, setPressed, withText } from "./dom";
import { Game } from "./game";
import { readLink } from "./link";
import type { Frame } from "./messages";
import { readPack } from "./pack";
import { Screen } from "./screen";
import { setUpSharing } from "./sharing";
import { Workbench } from "./workbench";

const MAX_TRANSCRIPT_LINES = 1000;

/** A link is played as a page of its own, with its own saves and edits, so it cannot touch the reader's. */
async function chooseGame(screen: Screen): Promise<Game> {
  const pack = readPack();
  const link = await readLink().catch((error) => {
    notify("link", messageOf(error), { Close: () => notify("link", "") });
    return null;
  });
  if (link === null) {
    return new Game(pack, {}, pack.target, () => screen.fit());
  }
  notify("link", "This is a game from a link. Your own saves and changes are kept apart.", {
    "Go to my own": () => location.assign("#"),
    Close: () => notify("link", ""),
  });
  const linked = { ...pack, id: `${pack.id} ${link.id}`, files: { ...pack.files, ...link.files } };
  return new Game(linked, link.files, link.target ?? pack.target, () => screen.fit());
}

function transcribe(lines: string[]): void {
  const transcript = element("transcript");
  transcript.append(...lines.map((line) => withText("p", line)));
  while (transcript.childElementCount > MAX_TRANSCRIPT_LINES) {
    transcript.firstElementChild?.remove();
  }
  transcript.scrollTop = transcript.scrollHeight;
}

async function main(): Promise<void> {
  const screen = new Screen();
  const game = await chooseGame(screen);
  const controls = new Controls(game, screen);
  const focusGame = () => (screen.area.hidden ? element("line") : screen.area).focus();
  let workbench: Workbench | undefined;
  let latest: Frame | undefined;

  document.title = element("title").textContent = game.pack.title;
  game.onFilesChanged = () => workbench?.refresh();
  game.onFrame = (frame) => {
    if (!frame.hasEnded) {
      latest = frame;
      screen.area.hidden = frame.screen === null;
      element("transcript").hidden = frame.screen !== null;
      setPressed("plain", game.place.isPlain);
      controls.show(frame.screen);
      workbench?.show(frame);
    }
    if (frame.screen) {
      screen.draw(frame.screen);
    } else if (!element("transcript").hidden) {
      transcribe(frame.lines);
    }
  };

  setPressed("buttons", matchMedia("(pointer: coarse)").matches);
  element("buttons").onclick = () => {
    setPressed("buttons", !isPressed("buttons"));
    controls.show(latest?.screen ?? null);
    focusGame();
  };
  element("plain").onclick = async () => {
    await game.saveLevel();
    game.moveTo({ isPlain: !game.place.isPlain, edit: undefined });
    await game.resume();
    focusGame();
  };
  const showWorkbench = async (isShown: boolean) => {
    element("workbench").hidden = !isShown;
    setPressed("edit", isShown);
    workbench ??= new Workbench(game, focusGame);
    if (latest) {
      workbench.show(latest);
    }
    await (isShown ? workbench.begin() : focusGame());
  };
  element("edit").onclick = () => showWorkbench(!isPressed("edit"));
  game.onMend = () => showWorkbench(true);
  setUpSharing(game, focusGame);

  new ResizeObserver(() => game.resize()).observe(screen.area);
  addEventListener("focus", () => game.catchUp());
  addEventListener("hashchange", () => location.reload());
  await game.open();
  focusGame();
}

main().catch((error) => notify("failure", `The game could not start: ${messageOf(error)}`));
