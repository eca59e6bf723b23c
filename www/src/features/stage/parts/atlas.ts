// Rasterises the figures into the stage's one texture. Each is drawn in black and, half the texture lower,
// in white, from which the shader mixes any tint.

import type { Cell, Point, Sheet } from '@/engine/types';
import { figureNames, figureUrl, skinCount, viewBox } from '@/features/cast/figures';

interface Drawing {
  bounds: DOMRect;
  paint(context: CanvasRenderingContext2D, tint: Tint): void;
}

type Tint = 'black' | 'white';

/** Pixels around each drawing, so that filtering never reaches its neighbour. */
const GUTTER = 2;
const SHEET_WIDTH_IN_UNITS = 400;
const LETTER_FONT = '750 13px Inter, system-ui, sans-serif';

type Rasterise = (scale: number, letters: string[]) => Sheet;

/** Decodes the figures. The result draws them, and the teams' letters, at `scale` pixels a unit. */
export async function loadFigures(): Promise<Rasterise> {
  const skinsOf = (name: string) => Array.from({ length: skinCount(name) }, (_, skin) => decode(name, skin));
  const [figures] = await Promise.all([
    Promise.all(figureNames.map(async (name) => [name, await Promise.all(skinsOf(name))] as const)),
    document.fonts.load(LETTER_FONT),
  ]);

  return (scale, letters) => {
    const shelves = new Shelves(scale);
    const cells = {
      figures: Object.fromEntries(
        figures.map(([name, skins]) => [name, skins.map((skin) => shelves.place(skin))]),
      ),
      letters: letters.map((text) => shelves.place(letter(text))),
    };
    return { ...cells, pixels: shelves.paint() };
  };
}

async function decode(name: string, skin: number): Promise<Drawing> {
  const images = { black: new Image(), white: new Image() };
  await Promise.all(
    Object.entries(images).map(([colour, image]) => {
      image.src = figureUrl(name, { colour, skin });
      return image.decode();
    }),
  );
  const bounds = viewBox(name);
  const { x, y, width, height } = bounds;
  return { bounds, paint: (context, tint) => context.drawImage(images[tint], x, y, width, height) };
}

function letter(text: string): Drawing {
  return {
    bounds: new DOMRect(-9, -9, 18, 18),
    paint(context, tint) {
      Object.assign(context, { font: LETTER_FONT, textAlign: 'center', fillStyle: tint });
      context.fillText(text, 0, 4.7, 16);
    },
  };
}

function corners({ left, top, right, bottom }: DOMRect): [Point, Point] {
  return [
    [left, top],
    [right, bottom],
  ];
}

/** Packs drawings in rows. */
class Shelves {
  readonly #scale: number;
  readonly #width: number;
  readonly #placed: { drawing: Drawing; x: number; y: number }[] = [];
  #next = { x: 0, y: 0 };
  #height = 0;

  constructor(scale: number) {
    this.#scale = scale;
    this.#width = Math.ceil(SHEET_WIDTH_IN_UNITS * scale);
  }

  place(drawing: Drawing): Cell {
    const { bounds } = drawing;
    const [width, height] = [bounds.width * this.#scale, bounds.height * this.#scale];
    if (this.#next.x + width + 2 * GUTTER > this.#width) this.#next = { x: 0, y: this.#height };
    const [x, y] = [this.#next.x + GUTTER, this.#next.y + GUTTER];
    this.#placed.push({ drawing, x, y });
    this.#next.x = Math.ceil(x + width + GUTTER);
    this.#height = Math.max(this.#height, Math.ceil(y + height + GUTTER));
    return { bounds: corners(bounds), texels: corners(new DOMRect(x, y, width, height)) };
  }

  paint(): ImageData {
    const size = { width: this.#width, height: 2 * this.#height };
    const canvas = Object.assign(document.createElement('canvas'), size);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('the browser refused a 2D canvas');

    for (const { drawing, x, y } of this.#placed) {
      for (const tint of ['black', 'white'] as const) {
        context.setTransform(this.#scale, 0, 0, this.#scale, x, tint === 'black' ? y : y + this.#height);
        context.translate(-drawing.bounds.x, -drawing.bounds.y);
        drawing.paint(context, tint);
      }
    }
    return context.getImageData(0, 0, size.width, size.height);
  }
}
