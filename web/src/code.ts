// The code editor.

import { indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { Mark } from "./messages";

/** How long the typing must pause before an edit counts. */
const PAUSE_MILLISECONDS = 700;

export function wordsOf({ message, fix }: Mark): string {
  return fix ? `${message}; ${fix}` : message;
}

export class Code {
  private view: EditorView;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    parent: HTMLElement,
    private onEdit: (text: string) => void,
  ) {
    this.view = new EditorView({ parent });
    addEventListener("pagehide", () => this.flush());
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get isBeingTyped(): boolean {
    return this.timer !== undefined;
  }

  show(name: string, doc: string): void {
    const listener = EditorView.updateListener.of(({ docChanged }) => {
      if (docChanged) {
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.flush(), PAUSE_MILLISECONDS);
      }
    });
    const save = () => {
      this.flush();
      return true;
    };
    const extensions = [
      basicSetup,
      oneDark,
      EditorView.lineWrapping,
      lintGutter(),
      keymap.of([indentWithTab, { key: "Mod-s", run: save }]),
      name.endsWith(".lua") ? StreamLanguage.define(lua) : yaml(),
      EditorView.contentAttributes.of({ "aria-label": `${name}. Escape and then Tab leaves the editor.` }),
      EditorView.domEventHandlers({ blur: () => this.flush() }),
      listener,
    ];
    this.view.setState(EditorState.create({ doc, extensions }));
  }

  /** Makes what has been typed count now. */
  flush(): void {
    if (this.isBeingTyped) {
      clearTimeout(this.timer);
      this.timer = undefined;
      this.onEdit(this.text);
    }
  }

  mark(marks: Mark[]): void {
    const { doc } = this.view.state;
    const diagnostics = marks.map((mark) => {
      const { from, to } = doc.line(Math.min(mark.line ?? 1, doc.lines));
      return { from, to, severity: "error" as const, message: wordsOf(mark) };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }
}
