// Turns keys, clicks, touches and typed lines into the engine's input.

import { element, isPressed, withText } from "./dom";
import type { Game } from "./game";
import type { Button, Picture } from "./messages";
import type { Screen } from "./screen";

const LABELS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Escape: "Esc",
  PageUp: "PgUp",
  PageDown: "PgDn",
  ...Object.fromEntries(["Enter", "Tab", "Backspace", "Delete", "Home", "End", "F1"].map((name) => [name, name])),
};

/** Null for a key that is left to the browser, such as Ctrl-C, or Shift-Tab to leave the screen. */
function labelOf(event: KeyboardEvent): string | null {
  const isCharacter = [...event.key].length === 1;
  // Windows reports AltGr as Ctrl and Alt together, and macOS types characters with Alt.
  if (isCharacter && event.altKey && !event.metaKey) {
    return /[a-z0-9]/i.test(event.key) ? null : event.key;
  } else if (event.ctrlKey || event.metaKey) {
    return /^[a-z]$/.test(event.key) && !"clnvw".includes(event.key) ? `Ctrl-${event.key}` : null;
  } else if (event.altKey || (event.shiftKey && event.key === "Tab")) {
    return null;
  }
  return isCharacter ? event.key : (LABELS[event.key] ?? null);
}

export class Controls {
  /** A key that is held down must not answer the dialog that it has opened. */
  private ignoresRepeats = false;
  private shownButtons = "";

  constructor(
    private game: Game,
    screen: Screen,
  ) {
    screen.area.onkeydown = (event) => this.press(event);
    this.listenToPointer(screen);
    document.addEventListener("paste", (event) => {
      if (document.activeElement === screen.area) {
        game.send({ paste: event.clipboardData?.getData("text") ?? "" });
      }
    });

    // A button must not take the keyboard away from the screen.
    element("controls").onmousedown = (event) => event.preventDefault();
    for (const button of element("pad").querySelectorAll("button")) {
      button.onclick = () => game.send({ key: button.dataset.key ?? "" });
    }
    element("send").onclick = () => this.sendLine();
    element("line").onkeydown = ({ key, isComposing }) => {
      if (key === "Enter" && !isComposing) {
        this.sendLine();
      }
    };
  }

  show(picture: Picture | null): void {
    this.ignoresRepeats ||= picture?.hasOpenedDialog ?? false;
    element("controls").hidden = picture === null || !isPressed("buttons");
    element("typing").hidden = picture !== null && !(isPressed("buttons") && picture.cursor);
    const buttons = picture?.buttons ?? [];
    if (JSON.stringify(buttons) !== this.shownButtons) {
      this.shownButtons = JSON.stringify(buttons);
      const button = ({ text, input }: Button) =>
        Object.assign(withText("button", text), { onclick: () => this.game.send(input) });
      element("commands").replaceChildren(...buttons.map(button));
    }
  }

  private press(event: KeyboardEvent): void {
    const key = labelOf(event);
    if (key !== null) {
      event.preventDefault();
      this.ignoresRepeats &&= event.repeat;
      if (!(event.repeat && (this.ignoresRepeats || this.game.engine.isBusy))) {
        this.game.send({ key });
      }
    }
  }

  private sendLine(): void {
    const field = element<HTMLInputElement>("line");
    if (!element("transcript").hidden) {
      element("transcript").append(withText("p", `> ${field.value}`));
    }
    this.game.send({ line: field.value });
    field.value = "";
  }

  private listenToPointer(screen: Screen): void {
    let last = "";
    screen.area.onpointerdown = (event) => {
      if (event.button === 0 && event.isPrimary) {
        event.preventDefault();
        screen.area.focus();
        last = String(screen.cellAt(event));
        this.game.send({ click: screen.cellAt(event) });
      }
    };
    screen.area.onpointermove = (event) => {
      if (event.buttons === 1 && event.isPrimary && last !== String(screen.cellAt(event))) {
        last = String(screen.cellAt(event));
        this.game.send({ drag: screen.cellAt(event) });
      }
    };
    // A touchpad sends many small movements for one notch of a wheel.
    const PIXELS_A_NOTCH = 50;
    let scrolled = 0;
    screen.area.onwheel = (event) => {
      scrolled += event.ctrlKey ? 0 : event.deltaY;
      if (Math.abs(scrolled) >= PIXELS_A_NOTCH) {
        this.game.send({ scroll: 2 * Math.sign(scrolled) });
        scrolled = 0;
      }
    };
  }
}
