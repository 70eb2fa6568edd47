import { expose } from 'comlink';
import { applyPalette, GIFEncoder, type Palette, quantize } from 'gifenc';

/** Palette entries for everything but the cards' colors. Fewer make a smaller file. */
const SHADES = 63;

/** GIF disposal method 1: a frame stays, and shows through the next one's transparent pixels. */
const KEEP = 1;

export interface Colors {
  /** Kept exactly, so that cards which the page tells apart never merge. A deck has at most 104. */
  paints: Palette;
  sample: ImageData;
}

const gif = GIFEncoder();
let palette: Palette = [];
const exact = new Map<number, number>();
let shown: Uint8Array | undefined;

const keyOf = (red: number, green: number, blue: number): number =>
  (red << 16) | (green << 8) | blue;

/** Maps pixels to the palette. gifenc merges similar colors, so card colors are matched exactly. */
const indexed = (pixels: Uint8ClampedArray): Uint8Array =>
  applyPalette(pixels, palette).map(
    (nearest, at) =>
      exact.get(keyOf(pixels[4 * at], pixels[4 * at + 1], pixels[4 * at + 2])) ?? nearest,
  );

const encoder = {
  /** One palette for the whole clip keeps its colors from flickering. */
  choosePalette({ paints, sample }: Colors): void {
    paints.forEach(([red, green, blue], index) => exact.set(keyOf(red, green, blue), index));
    palette = [...paints, ...quantize(sample.data, SHADES)];
  },
  /** Writes only the pixels that differ from the frame before. */
  add({ data, width, height }: ImageData, delay: number): void {
    const [before, clear] = [shown, palette.length];
    shown = indexed(data);
    const changes = before
      ? shown.map((color, at) => (color === before[at] ? clear : color))
      : shown;
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : [...palette, [0, 0, 0]],
      delay,
      transparent: before !== undefined,
      transparentIndex: clear,
      dispose: KEEP,
    });
  },
  finish(): Blob {
    gif.finish();
    return new Blob([gif.bytes()], { type: 'image/gif' });
  },
};

export type Encoder = typeof encoder;

expose(encoder);
