// Slide programs ignore a font that is embedded in an SVG, so a file's text is drawn as shapes.
// Scripts and emoji that the app has no font for are drawn as images.
import fraunces from '@fontsource/fraunces/files/fraunces-latin-600-normal.woff?url';
import cyrillic from '@fontsource/inter/files/inter-cyrillic-600-normal.woff?url';
import inter from '@fontsource/inter/files/inter-latin-600-normal.woff?url';
import { type Font, parse } from 'opentype.js';
import { createShape } from './createShape';
import { withoutIsolates } from './lines';
import { type TextShape, textAsImage, SIZE } from './textAsImage';

/** Pixels per poster unit for text that is drawn as an image: twice those of a saved PNG. */
const SHARPNESS = 4;

/** The fonts have no suits. Each stands on the baseline of text of that size, in a box this wide. */
const SUIT_WIDTH = 68;
const STEM = 'M34-26Q33-8 24 0H44Q35-8 34-26Z';
const SUITS = new Map([
  ['♠', `M34-70C26-54 5-44 5-27C5-10 27-8 34-23C41-8 63-10 63-27C63-44 42-54 34-70Z${STEM}`],
  ['♥', 'M34 1C26-16 4-31 4-50C4-71 29-73 34-54C39-73 64-71 64-50C64-31 42-16 34 1Z'],
  ['♦', 'M34-71Q22-51 8-35Q22-19 34 1Q46-19 60-35Q46-51 34-71Z'],
  ['♣', `M28-40A15 15 0 1 0 34-26A15 15 0 1 0 40-40A15.5 15.5 0 1 0 28-40Z${STEM}`],
]);

const fontOf = (character: string, fonts: Font[]): Font | undefined =>
  fonts.find((font) => font.charToGlyphIndex(character) > 0);

/** A text as glyph paths. Undefined if a glyph is missing, or for combining marks or RTL text. */
function textAsPaths(text: string, fonts: Font[]): TextShape | undefined {
  if (/[\p{M}\u2067]/u.test(text)) return undefined;
  const characters = Array.from(withoutIsolates(text));
  const shape = createShape('g', {});
  let width = 0;
  for (const [index, character] of characters.entries()) {
    const suit = SUITS.get(character);
    if (suit) {
      shape.append(createShape('path', { d: suit, transform: `translate(${width})` }));
      width += SUIT_WIDTH;
      continue;
    }
    const font = fontOf(character, fonts);
    if (!font) return undefined;
    const glyph = font.charToGlyph(character);
    const next = characters.at(index + 1);
    // In the font's own units, since the library writes a fraction that rounds to 0 with no space.
    const d = glyph.getPath(0, 0, font.unitsPerEm).toPathData(1);
    const scale = SIZE / font.unitsPerEm;
    const transform = `translate(${width.toFixed(2)}) scale(${scale})`;
    if (d) shape.append(createShape('path', { d, transform }));
    const kerning = next ? font.getKerningValue(glyph, font.charToGlyph(next)) : 0;
    width += ((glyph.advanceWidth ?? 0) + kerning) * scale;
  }
  return { shape, width };
}

const load = async (address: string): Promise<Font> =>
  parse(await (await fetch(address)).arrayBuffer());

/** Loads the fonts, and gives a function that turns each text of a drawing into shapes. */
export async function loadOutliner(): Promise<(drawing: Element) => void> {
  const [serif, ...sans] = await Promise.all([fraunces, inter, cyrillic].map(load));
  // A canvas does not wait for the page's fonts. If one is missing, the system's takes its place.
  await Promise.allSettled(Array.from(document.fonts, (face) => face.load()));
  const made = new Map<string, TextShape>();

  function shapeOf(text: string, family: string, color: string, size: number): TextShape {
    const pixels = Math.ceil(size) * SHARPNESS;
    const key = [text, family, color, pixels].join('\n');
    const fonts = family.includes('Fraunces') ? [serif, ...sans] : sans;
    const lettering =
      made.get(key) ?? textAsPaths(text, fonts) ?? textAsImage(text, family, color, pixels);
    made.set(key, lettering);
    return lettering;
  }

  return (drawing) => {
    for (const text of drawing.querySelectorAll('text')) {
      const inherited = (name: string): string =>
        text.closest(`[${name}]`)?.getAttribute(name) ?? '';
      const [x, y] = ['x', 'y'].map((name) => Number(text.getAttribute(name)));
      const [words, fill] = [text.textContent, inherited('fill')];
      const family = inherited('font-family') || 'Inter Variable, system-ui, sans-serif';
      const size = Number(inherited('font-size'));
      const { shape, width } = shapeOf(words, family, fill, size);
      const shift = { middle: width / 2, end: width }[inherited('text-anchor')] ?? 0;
      const scale = size / SIZE;
      // Text that was set in another typeface keeps to the room that it had.
      const room = Number(text.getAttribute('textLength')) || width * scale;
      const across = width > 0 ? Math.min(scale, room / width) : scale;
      const left = x + (room - width * across) / 2;
      const transform = `translate(${left} ${y}) scale(${across} ${scale}) translate(${-shift})`;
      const label = withoutIsolates(words);
      const group = createShape('g', { fill, transform, role: 'img', 'aria-label': label });
      group.append(shape.cloneNode(true));
      if (inherited('text-decoration'))
        group.append(createShape('rect', { y: -0.38 * SIZE, width, height: 0.07 * SIZE }));
      text.replaceWith(group);
    }
  };
}
