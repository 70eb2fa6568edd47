// Slide programs ignore a font that is embedded in an SVG, so a file's text is drawn as shapes.
import fraunces from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff?url';
import inter from '@fontsource/inter/files/inter-latin-600-normal.woff?url';
import { type Font, parse } from 'opentype.js';
import { t } from '../../core/messages/t';
import { createShape } from './createShape';

/** Text is shaped once at this size, and then scaled. */
const SIZE = 100;

/** A text that starts at the origin, on its baseline. */
interface Outline {
  shape: SVGElement;
  width: number;
}

/** The fonts have no suits. Each stands on the baseline of text of that size, in a box this wide. */
const SUIT_WIDTH = 68;
const STEM = 'M34-26Q33-8 24 0H44Q35-8 34-26Z';
const SUITS = new Map([
  ['♠', `M34-70C26-54 5-44 5-27C5-10 27-8 34-23C41-8 63-10 63-27C63-44 42-54 34-70Z${STEM}`],
  ['♥', 'M34 1C26-16 4-31 4-50C4-71 29-73 34-54C39-73 64-71 64-50C64-31 42-16 34 1Z'],
  ['♦', 'M34-71Q22-51 8-35Q22-19 34 1Q46-19 60-35Q46-51 34-71Z'],
  ['♣', `M28-40A15 15 0 1 0 34-26A15 15 0 1 0 40-40A15.5 15.5 0 1 0 28-40Z${STEM}`],
]);

function outlined(text: string, font: Font): Outline {
  const scale = SIZE / font.unitsPerEm;
  const shape = createShape('g', {});
  const letters: string[] = [];
  // In the font's own units, since the library writes a fraction that rounds to 0 with no space.
  let width = 0;
  Array.from(text).forEach((character, index, all) => {
    const suit = SUITS.get(character);
    if (suit) {
      shape.append(createShape('path', { d: suit, transform: `translate(${width * scale})` }));
      width += Math.round(SUIT_WIDTH / scale);
      return;
    }
    const glyph = font.charToGlyph(character);
    const next = all.at(index + 1);
    letters.push(glyph.getPath(width, 0, font.unitsPerEm).toPathData(1));
    width +=
      (glyph.advanceWidth ?? 0) + (next ? font.getKerningValue(glyph, font.charToGlyph(next)) : 0);
  });
  shape.append(createShape('path', { d: letters.join(''), transform: `scale(${scale})` }));
  return { shape, width: width * scale };
}

/** For scripts and emoji that the app has no font for: this computer's letters, as an image. */
function painted(text: string, family: string, color: string): Outline {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!context) throw new Error(t('This browser cannot draw pictures.'));
  const font = `600 ${SIZE}px ${family}`;
  context.font = font;
  const width = Math.ceil(context.measureText(text).width);
  Object.assign(canvas, { width, height: 1.6 * SIZE }); // This also resets the font.
  Object.assign(context, { font, fillStyle: color });
  context.fillText(text, 0, 1.2 * SIZE);
  const href = canvas.toDataURL();
  return {
    shape: createShape('image', { href, y: -1.2 * SIZE, width, height: canvas.height }),
    width,
  };
}

const load = async (address: string): Promise<Font> =>
  parse(await (await fetch(address)).arrayBuffer());

/** Loads the fonts, and gives a function that turns each text of a drawing into shapes. */
export async function loadOutliner(): Promise<(drawing: Element) => void> {
  const [serif, sans] = await Promise.all([load(fraunces), load(inter)]);
  const made = new Map<string, Outline>();

  function letteringOf(text: string, family: string, color: string): Outline {
    const key = [text, family, color].join('\n');
    const fonts = family.startsWith('Fraunces') ? [serif, sans] : [sans];
    const font = fonts.find((one) =>
      Array.from(text).every(
        (character) => SUITS.has(character) || one.charToGlyphIndex(character) > 0,
      ),
    );
    const lettering = made.get(key) ?? (font ? outlined(text, font) : painted(text, family, color));
    made.set(key, lettering);
    return lettering;
  }

  return (drawing) => {
    for (const text of drawing.querySelectorAll('text')) {
      const inherited = (name: string): string =>
        text.closest(`[${name}]`)?.getAttribute(name) ?? '';
      const [x, y] = ['x', 'y'].map((name) => Number(text.getAttribute(name)));
      const [words, fill] = [text.textContent, inherited('fill')];
      const { shape, width } = letteringOf(
        words,
        inherited('font-family') || 'Inter, sans-serif',
        fill,
      );
      const shift = { middle: width / 2, end: width }[inherited('text-anchor')] ?? 0;
      const scale = Number(inherited('font-size')) / SIZE;
      // Text that was set in another typeface keeps to the room that it had.
      const room = Number(text.getAttribute('textLength')) || width * scale;
      const across = Math.min(scale, room / width);
      const left = x + (room - width * across) / 2;
      const transform = `translate(${left} ${y}) scale(${across} ${scale}) translate(${-shift})`;
      const group = createShape('g', { fill, transform, role: 'img', 'aria-label': words });
      group.append(shape.cloneNode(true));
      if (inherited('text-decoration'))
        group.append(createShape('rect', { y: -0.38 * SIZE, width, height: 0.07 * SIZE }));
      text.replaceWith(group);
    }
  };
}
