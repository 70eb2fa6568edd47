import { transfer } from 'comlink';
import { runJob } from './connect';
import type { Colors, Encoder } from './gif.worker';

export interface GifFrame {
  pixels: ImageData;
  milliseconds: number;
}

/** Encodes a looping GIF. Frames are asked for one at a time. */
export const encodeGifInWorker = (
  colors: Colors,
  frames: AsyncIterable<GifFrame>,
  signal: AbortSignal,
): Promise<Blob> =>
  runJob<Encoder, Blob>(
    new Worker(new URL('./gif.worker.ts', import.meta.url), { type: 'module' }),
    async (encoder) => {
      await encoder.choosePalette(colors);
      for await (const { pixels, milliseconds } of frames)
        await encoder.add(transfer(pixels, [pixels.data.buffer]), milliseconds);
      return encoder.finish();
    },
    signal,
  );
