// Draws text on a canvas, for the scripts and emoji that outlines.ts has no font for.
import { currentLocale, t } from '../../core/messages/t';
import { createShape } from './createShape';

/** Text is shaped once at this size, and then scaled. */
export const SIZE = 100;

/** A text that starts at the origin, on its baseline. */
export interface TextShape {
  shape: SVGElement;
  width: number;
}

/** A canvas may know nothing of isolates, so it is also told which way the text runs. */
const RIGHT_TO_LEFT = /^\u2067|^(?!\u2066)\P{L}*[\u0590-\u08FF]/u;

function setFont(context: CanvasRenderingContext2D, text: string, family: string): void {
  Object.assign(context, {
    // It chooses among the Chinese, Japanese and Korean forms of a character.
    lang: currentLocale(),
    font: `600 ${SIZE}px ${family}`,
    direction: RIGHT_TO_LEFT.test(text) ? 'rtl' : 'ltr',
    textAlign: 'left',
  });
}

const blankContext = (): CanvasRenderingContext2D | null =>
  Object.assign(document.createElement('canvas'), { lang: currentLocale() }).getContext('2d');

/** Gives a function that measures text in em, unless the browser cannot. */
export function measurer(family: string): ((text: string) => number) | undefined {
  const context = blankContext();
  if (!context) return undefined;
  setFont(context, '', family);
  return (text) => context.measureText(text).width / SIZE;
}

/** A text as an image, rendered at a font size of `pixels`. */
export function textAsImage(
  text: string,
  family: string,
  color: string,
  pixels: number,
): TextShape {
  const context = blankContext();
  if (!context) throw new Error(t('This browser cannot draw pictures.'));
  setFont(context, text, family);
  const measures = context.measureText(text);
  // Accents and tails reach past the line, and past its ends.
  const margin = SIZE / 4;
  const box = {
    x: -margin,
    y: -margin - measures.actualBoundingBoxAscent,
    width: measures.width + 2 * margin,
    height: measures.actualBoundingBoxAscent + measures.actualBoundingBoxDescent + 2 * margin,
  };
  const { canvas } = context;
  canvas.width = Math.ceil((box.width * pixels) / SIZE);
  canvas.height = Math.ceil((box.height * pixels) / SIZE);
  setFont(context, text, family); // A new size resets it.
  context.fillStyle = color;
  context.scale(canvas.width / box.width, canvas.height / box.height);
  context.fillText(text, -box.x, -box.y);
  const image = { href: canvas.toDataURL(), preserveAspectRatio: 'none', ...box };
  return { shape: createShape('image', image), width: measures.width };
}
