/** A card's colors, as a style. */
export interface Paint {
  background: string;
  color?: string;
}

/** The card that matters now, and a card that is out of play. */
export const LIT: Paint = { background: 'var(--card-lit)' };
export const SPENT: Paint = { background: 'var(--card-spent)' };

const PALETTE = [
  '#F2B134',
  '#6FB7E9',
  '#5CC49A',
  '#F08A6C',
  '#C9A0DC',
  '#F3E36B',
  '#9DB0F5',
  '#F4A6C6',
  '#B5CF6B',
  '#C8B79E',
];

/** The labels that name a color, beside a shade of it on which ink stays legible. */
const NAMED: [labels: string, paint: Paint][] = [
  ['red 🔴 🟥 ❤️', { background: '#F4746B' }],
  ['orange 🟠 🟧', { background: '#F7A04B' }],
  ['yellow gold 🟡 🟨', { background: '#F3E36B' }],
  ['green 🟢 🟩', { background: '#5CC49A' }],
  ['blue 🔵 🟦', { background: '#6FB7E9' }],
  ['purple violet 🟣 🟪', { background: '#C9A0DC' }],
  ['cyan teal', { background: '#6FD6D6' }],
  ['pink magenta', { background: '#F4A6C6' }],
  ['brown 🟤 🟫', { background: '#C49A74' }],
  ['gray grey silver', { background: '#BCC3C4' }],
  ['white ⚪ ⬜', { background: '#FFFFFF' }],
  ['black ⚫ ⬛', { background: '#39444A', color: '#FFFFFF' }],
];

/** Past the palette, the golden angle keeps each new hue far from the last few. */
const nthPaint = (index: number): Paint => ({
  background:
    PALETTE[index] ??
    `hsl(${Math.round(index * 137.5 + 245) % 360} 58% ${[72, 86, 79][index % 3]}%)`,
});

function ownPaint(label: string): Paint | undefined {
  if (/^(0|[1-9]\d?)$/.test(label)) return nthPaint(Number(label));
  return NAMED.find(([labels]) => labels.split(' ').includes(label.toLowerCase()))?.[1];
}

/** A paint for each label. Numbers and color names keep theirs in every deck; others take a free one, whatever their order. */
export function paintsFor(labels: readonly string[]): Map<string, Paint> {
  const taken = new Set(labels.map((label) => ownPaint(label)?.background));
  let index = 0;
  function freePaint(): Paint {
    while (taken.has(nthPaint(index).background)) index++;
    return nthPaint(index++);
  }
  return new Map(
    [...new Set(labels)].sort().map((label) => [label, ownPaint(label) ?? freePaint()]),
  );
}
