import { range, sample } from '../../core/math';
import { FLIGHT_SECONDS } from '../../player/stage/useFlight';
import { between } from '../../scene/motion';
import { piecesOf, type Scene } from '../../scene/scene';
import { encodeGifInWorker, type GifFrame } from '../../worker/gif';
import { blankCanvas, loadRenderer, rasterize } from './render';
import type { Still } from './still';

/** Full HD, which is what most projectors show. */
const PICTURE_WIDTH = 1920;
const CLIP_WIDTH = 800;

/** In milliseconds: each frame of a flight, the time to read a step, and the pause before a loop. */
const [FRAME, READING, ENDING] = [50, 1_100, 3_000];

export async function makePicture(still: Still, format: 'png' | 'svg'): Promise<Blob> {
  const file = (await loadRenderer())(still);
  if (format === 'svg') return new Blob([file], { type: 'image/svg+xml' });
  return (await rasterize([file], PICTURE_WIDTH)).canvas.convertToBlob();
}

async function pixelsOf(files: string[], width = CLIP_WIDTH): Promise<ImageData> {
  const context = await rasterize(files, width);
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
}

/** The colors that cards have of their own, beside the theme's, as red, green and blue. */
function paintsIn(scenes: Scene[]): number[][] {
  const paints = new Set(
    scenes.flatMap(piecesOf).flatMap(({ face }) => face.paint?.background ?? []),
  );
  const context = blankCanvas(1, 1);
  return [...paints]
    .filter((paint) => !paint.startsWith('var('))
    .map((paint) => {
      context.fillStyle = paint;
      context.fillRect(0, 0, 1, 1);
      return Array.from(context.getImageData(0, 0, 1, 1).data.subarray(0, 3));
    });
}

/** A looping GIF of some steps in a row, with the flights between them. */
export async function makeClip(
  steps: number[],
  stillAt: (step: number) => Still,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const render = await loadRenderer();
  const inFlight = Math.round((FLIGHT_SECONDS * 1000) / FRAME);

  async function* frames(): AsyncGenerator<GifFrame> {
    for (const [index, step] of steps.entries()) {
      const { scene, sentence } = stillAt(step);
      const next = index + 1 < steps.length ? stillAt(step + 1).scene : undefined;
      yield {
        pixels: await pixelsOf([render({ scene, sentence })]),
        milliseconds: next ? READING : ENDING,
      };
      if (!next) return;
      for (const frame of range(1, inFlight - 1)) {
        const pixels = await pixelsOf([
          render({ scene: between(scene, next, frame / inFlight), sentence }),
        ]);
        yield { pixels, milliseconds: FRAME };
      }
      onProgress((index + 1) / (steps.length - 1));
    }
  }

  const samples = sample(0, steps.length - 1, 5).map((index) => stillAt(steps[index]));
  const files = samples.map(render);
  // Small pictures have the same colors, and are drawn without a stall.
  const colors = {
    sample: await pixelsOf(files, CLIP_WIDTH / 2.5),
    paints: paintsIn(steps.map((step) => stillAt(step).scene)),
  };
  return encodeGifInWorker(colors, frames(), signal);
}
