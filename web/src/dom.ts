// Small helpers for the page's elements. Text only ever goes in as text.

export function element<Kind extends HTMLElement = HTMLButtonElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function withText<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text: string): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text });
}

export function isPressed(id: string): boolean {
  return element(id).getAttribute("aria-pressed") === "true";
}

export function setPressed(id: string, isOn: boolean): void {
  element(id).setAttribute("aria-pressed", String(isOn));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shows a notice above the game, in place of any earlier one on that topic. Empty text takes that one away. */
export function notify(topic: string, text: string, buttons: Record<string, () => void> = {}): void {
  document.getElementById(`notice-${topic}`)?.remove();
  if (text !== "") {
    const notice = Object.assign(withText("p", text), { id: `notice-${topic}` });
    for (const [label, onclick] of Object.entries(buttons)) {
      notice.append(Object.assign(withText("button", label), { onclick }));
    }
    element("notices").append(notice);
  }
}

/** The browser's own `confirm` is barred in many frames. */
export function confirmed(question: string): Promise<boolean> {
  const dialog = element<HTMLDialogElement>("question");
  element("question-text").textContent = question;
  element("yes").onclick = () => dialog.close("yes");
  element("no").onclick = () => dialog.close();
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
