// Slide programs ignore a font that is embedded in an SVG, so a file's text is drawn as shapes.
import fraunces from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff?url';
import inter from '@fontsource/inter/files/inter-latin-600-normal.woff?url';
import { type Font, parse } from 'opentype.js';
import { createShape } from './createShape';

/** Text is shaped once at this size, and then scaled. */
const SIZE = 100;

/** A text that starts at the origin, on its baseline. */
interface Outline {
  shape: SVGElement;
  width: number;
}

function outlined(text: string, font: Font): Outline {
  const glyphs = Array.from(text, (character) => font.charToGlyph(character));
  let width = 0;
  // In the font's own units, since the library writes a fraction that rounds to 0 with no space.
  const paths = glyphs.map((glyph, index) => {
    const path = glyph.getPath(width, 0, font.unitsPerEm).toPathData(1);
    const kerning = index + 1 < glyphs.length ? font.getKerningValue(glyph, glyphs[index + 1]) : 0;
    width += (glyph.advanceWidth ?? 0) + kerning;
    return path;
  });
  const scale = SIZE / font.unitsPerEm;
  const shape = createShape('path', { d: paths.join(''), transform: `scale(${scale})` });
  return { shape, width: width * scale };
}

/** For scripts and emoji that the app has no font for: this computer's letters, as an image. */
function painted(text: string, family: string, color: string): Outline {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw pictures.');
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
      Array.from(text).every((character) => one.charToGlyphIndex(character) > 0),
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
      group.append(shape.cloneNode());
      if (inherited('text-decoration'))
        group.append(createShape('rect', { y: -0.38 * SIZE, width, height: 0.07 * SIZE }));
      text.replaceWith(group);
    }
  };
}
