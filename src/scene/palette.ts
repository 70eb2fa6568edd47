import { inPlainEnglish, t } from '../core/messages/t';

/** A card's colors, as a style. */
export interface Paint {
  background: string;
  color?: string;
}

/** The paints of a highlighted card, and of a card that is out of play. */
export const LIT: Paint = { background: 'var(--card-lit)' };
export const DEALT: Paint = { background: 'var(--card-dealt)' };

const light = (background: string): Paint => ({ background });
const dark = (background: string): Paint => ({ background, color: '#FFFFFF' });

/**
 * Enough for the ranks of a pack. They differ in lightness as well as hue, so that any two stay
 * apart under each kind of color blindness.
 */
const PALETTE = {
  amber: light('#F7B231'),
  blue: light('#89BDEF'),
  green: light('#24B188'),
  coral: light('#DE714D'),
  purple: dark('#8E5D93'),
  yellow: light('#F5F593'),
  navy: dark('#003995'),
  pink: light('#E4B0C0'),
  forest: dark('#005127'),
  brown: dark('#8E5A01'),
  cyan: light('#B5FCF8'),
  wine: dark('#740033'),
  slate: dark('#515157'),
};
const IN_TURN = Object.values(PALETTE);

export const colorNames = (): string =>
  // Translators: a card with one of these labels gets that color. Keep the 13 groups in order, with
  // plain commas between them. A group is single words in lowercase, the most usual one first.
  t(
    'red, orange, gold, yellow, green, blue, purple violet, cyan teal, pink magenta, brown, gray grey silver, white, black',
  );

/** The emoji and the paint of each color that has a name. */
const NAMED: [emoji: string, paint: Paint][] = [
  ['🔴 🟥 ❤️', dark('#C9302C')],
  ['🟠 🟧', light('#F7953B')],
  ['', PALETTE.amber],
  ['🟡 🟨', PALETTE.yellow],
  ['🟢 🟩', PALETTE.green],
  ['🔵 🟦', PALETTE.blue],
  ['🟣 🟪', PALETTE.purple],
  ['', PALETTE.cyan],
  ['', PALETTE.pink],
  ['🟤 🟫', PALETTE.brown],
  ['', light('#BCC3C4')],
  ['⚪ ⬜', light('#FFFFFF')],
  ['⚫ ⬛', dark('#39444A')],
];

/** Past the palette, the golden angle keeps each hue far from the last few, and so does lightness. */
function nthPaint(index: number): Paint {
  const lightness = [72, 28, 87][index % 3];
  const shade = `hsl(${Math.round(index * 137.5 + 245) % 360} 58% ${lightness}%)`;
  return IN_TURN[index] ?? (lightness < 50 ? dark(shade) : light(shade));
}

/** A color can be named in the page's language or in English. */
function namedPaints(): (label: string) => Paint | undefined {
  const [own, english] = [colorNames(), inPlainEnglish(colorNames)].map((all) => all.split(','));
  const names = NAMED.map(([emoji], at) => `${emoji} ${own[at]} ${english[at]}`.trim().split(/ +/));
  return (label) => NAMED[names.findIndex((some) => some.includes(label.toLowerCase()))]?.[1];
}

const numberPaint = (label: string): Paint | undefined =>
  /^(0|[1-9]\d?)$/.test(label) ? nthPaint(Number(label)) : undefined;

/**
 * A different paint for each label, whatever their order. Color names choose first, then numbers,
 * so that both keep their paints from deck to deck. The others take what is free.
 */
export function paintsFor(labels: readonly string[]): Map<string, Paint> {
  const sorted = [...new Set(labels)].sort();
  const owned = new Map<string, Paint>();
  const taken = new Set<string>();
  for (const paintOf of [namedPaints(), numberPaint]) {
    for (const label of sorted) {
      const paint = paintOf(label);
      if (!paint || taken.has(paint.background)) continue;
      owned.set(label, paint);
      taken.add(paint.background);
    }
  }
  let index = 0;
  function freePaint(): Paint {
    while (taken.has(nthPaint(index).background)) index++;
    return nthPaint(index++);
  }
  return new Map(sorted.map((label) => [label, owned.get(label) ?? freePaint()]));
}
