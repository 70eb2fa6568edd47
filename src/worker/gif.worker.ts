import { expose } from 'comlink';
import { applyPalette, GIFEncoder, type Palette, quantize } from 'gifenc';

/** Flat cards need few colors, and fewer colors make a smaller file. */
const COLORS = 63;

/** Leaves a frame in place, to show through wherever the next one is clear. */
const KEEP = 1;

const gif = GIFEncoder();
let palette: Palette = [];
let shown: Uint8Array | undefined;

const encoder = {
  /** One palette for the whole clip keeps its colors from flickering. */
  choosePalette(sample: ImageData): void {
    palette = quantize(sample.data, COLORS);
  },
  /** Writes only the pixels that differ from the frame before. */
  add({ data, width, height }: ImageData, delay: number): void {
    const [before, clear] = [shown, palette.length];
    shown = applyPalette(data, palette);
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
