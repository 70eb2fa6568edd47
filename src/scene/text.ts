// A layout runs without a browser, so it estimates the width of text, and errs on the wide side.
import { graphemes } from '../core/input/text';
import type { Face } from './scene';

/** In em, for the semibold typefaces of the stage. Arabic letters are escaped, to keep their order. */
const WIDTHS: [characters: RegExp, width: number][] = [
  // The marks that isolate a text's direction.
  [/^\p{Cf}/u, 0],
  [/^[♠♥♦♣]$/u, 0.75],
  [/[\p{Extended_Pictographic}\p{Regional_Indicator}]/u, 1.25],
  [/[\p{sc=Han}\u1100-\u11FF\u2E80-\uD7AF\uFF00-\uFFEF…⋯WMЖШЩЮФМЫжшщюф\u0633-\u0636]/u, 1],
  [/[mwмыд]/u, 0.9],
  [/[ ijlIіїІЇ.,:;'’!|\u0623\u0625\u0627\u0644]/u, 0.29],
  [/[ftr-]/u, 0.42],
  [/\p{Lu}/u, 0.73],
  [/\d/u, 0.64],
  // Other scripts come in the system's typeface, which may be a wide one.
  [/[^\p{sc=Latin}\p{sc=Cyrl}\p{P}]/u, 0.7],
];

const widthOf = (character: string): number =>
  WIDTHS.find(([characters]) => characters.test(character))?.[1] ?? 0.6;

// Nearly all text is plain, and splitting it into graphemes is slow.
const charactersOf = (text: string): string[] =>
  /^[ -~]*$/.test(text) ? text.split('') : graphemes(text);

export const textWidth = (text: string, size = 1): number =>
  size * charactersOf(text).reduce((sum, character) => sum + widthOf(character), 0);

/** The text, cut short with an ellipsis if it would be wider than `room`. Isolates stay in pairs. */
export function shortened(text: string, size: number, room: number): string {
  // The allowance is for rounding, in a text whose size was chosen to fill the room.
  if (textWidth(text, size) <= room + 0.01) return text;
  let used = 0;
  let cuts = 0;
  return charactersOf(text)
    .map((character) => {
      const width = widthOf(character);
      used += width;
      if (width === 0 || used === width || used + widthOf('…') <= room / size) return character;
      return cuts++ ? '' : '…';
    })
    .join('');
}

/** The smallest font size, in pixels, that is easy to read. Below it, names are shortened. */
export const LEGIBLE = 12;

/** The “(2)” in “Sam (2)”, which tells equal names apart and so is never cut off. */
const NUMBERING = / \(\d+\)\u2069?$/;

/** A piece's label in the largest font that fits. A label too long to stay legible is cut short. */
export function fitLabel({ shape, label, short = label, width, height, typeSize }: Face): {
  text: string;
  size: number;
} {
  const [largest, room] =
    shape === 'card' ? [width * 0.54, width * 0.84] : [height * 0.46, width - height * 0.22];
  const sizeOf = (text: string): number =>
    Math.min(typeSize ?? largest, Math.max(room / textWidth(text), 7));
  const hasRoom = room / textWidth(label) + 0.01 >= Math.min(sizeOf(short), LEGIBLE);
  const text = hasRoom ? label : short;
  const size = sizeOf(text);
  const number = NUMBERING.exec(text)?.[0] ?? '';
  const name = shortened(text.replace(NUMBERING, ''), size, room - textWidth(number, size));
  return { text: name + number, size };
}

/** Shortens “Amelia Jones” to “Amelia J.”, unless two different names would become the same. */
export function shortNames(names: readonly string[]): string[] {
  const cut = names.map((name) =>
    name.length > 8 ? name.replace(/^(\S+ \p{Lu})[^(]+?( \(\d+\))?$/u, '$1.$2') : name,
  );
  const isShared = (index: number): boolean =>
    cut.some((other, at) => other === cut[index] && names[at] !== names[index]);
  return names.map((name, index) => (cut[index] === name || isShared(index) ? name : cut[index]));
}
