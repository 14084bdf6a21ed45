// Shows the engine's screen: its backgrounds and pictures on a canvas, and its text as text on top.

import { element, withText } from "./dom";
import type { Picture, Size } from "./messages";

/** The screens are made for 80 columns. A phone gets the fewest that still have room for pictures. */
const COLUMNS = { usual: 80, narrow: 66 };
const MIN_ROWS = 24;
const MAX_FONT_PIXELS = 17;

type Rgb = [number, number, number];

/** A terminal's colour. The engine uses none of the first 16, and the two after the last for the page's own. */
function rgb(color: number): Rgb {
  if (color >= 232) {
    const gray = color >= 256 ? ([220, 18][color - 256] ?? 0) : 8 + 10 * (color - 232);
    return [gray, gray, gray];
  }
  const level = (place: number) => [0, 95, 135, 175, 215, 255][Math.floor((color - 16) / place) % 6] ?? 0;
  return [level(36), level(6), level(1)];
}

const PALETTE = Array.from({ length: 258 }, (_, color) => rgb(color));

export class Screen {
  readonly area = element<HTMLElement>("screen");
  private cells = element<HTMLElement>("cells");
  private canvas = this.cells.querySelector("canvas") as HTMLCanvasElement;
  private size: Size = { columns: COLUMNS.usual, rows: MIN_ROWS };
  /** Each row as it was last drawn. A row that stays is left alone, so that a screen reader keeps its place. */
  private drawn: string[] = [];

  /** Chooses a font for the room that there is, and returns how many cells then fit. */
  fit(): Size {
    const [width, height] = [this.area.clientWidth, this.area.clientHeight - 2];
    if (width > 0 && height > 0) {
      const context = this.canvas.getContext("2d") as CanvasRenderingContext2D;
      context.font = `100px ${getComputedStyle(this.cells).fontFamily}`;
      const aspect = context.measureText("0").width / 100;
      const columns = width < 600 ? COLUMNS.narrow : COLUMNS.usual;
      const cell = Math.min(width / columns, height / MIN_ROWS / 2, MAX_FONT_PIXELS * aspect);
      this.cells.style.fontSize = `${cell / aspect}px`;
      this.cells.style.setProperty("--column", `${cell}px`);
      this.cells.style.setProperty("--row", `${2 * cell}px`);
      this.size = { columns: Math.floor(width / cell + 0.001), rows: Math.floor(height / cell / 2 + 0.001) };
    }
    return this.size;
  }

  cellAt({ clientX, clientY }: MouseEvent): [number, number] {
    const { left, top, width, height } = this.cells.getBoundingClientRect();
    const index = (part: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(part * count)));
    return [
      index((clientX - left) / width, this.canvas.width),
      index((clientY - top) / height, this.canvas.height / 2),
    ];
  }

  draw({ pixels, rows, cursor }: Picture): void {
    const image = new ImageData(pixels.length / rows.length / 2, 2 * rows.length);
    image.data.fill(255);
    pixels.forEach((color, index) => {
      image.data.set(PALETTE[color] ?? [], 4 * index);
    });
    [this.canvas.width, this.canvas.height] = [image.width, image.height];
    this.canvas.getContext("2d")?.putImageData(image, 0, 0);
    this.cells.style.width = columns(image.width);

    const text = element("text");
    if (rows.length !== this.drawn.length) {
      text.replaceChildren(...rows.map(() => document.createElement("div")));
      this.drawn = [];
    }
    rows.forEach((runs, y) => {
      const row = JSON.stringify(runs);
      if (this.drawn[y] !== row) {
        this.drawn[y] = row;
        text.children[y]?.replaceChildren(...runs.map(span));
      }
    });

    const caret = Object.assign(element("cursor"), { hidden: cursor === null });
    caret.style.left = columns(cursor?.[0] ?? 0);
    caret.style.top = `calc(${cursor?.[1] ?? 0} * var(--row))`;
  }
}

function columns(count: number): string {
  return `calc(${count} * var(--column))`;
}

function span({ text, width, color, bold }: Picture["rows"][0][0]): HTMLElement {
  const span = withText("span", text);
  Object.assign(span.style, { width: columns(width), color: `rgb(${PALETTE[color]})`, fontWeight: bold ? "bold" : "" });
  // Lines and borders are only noise when they are read out.
  if (/^[\u2500-\u257f]$/.test(text)) {
    span.ariaHidden = "true";
  }
  return span;
}
