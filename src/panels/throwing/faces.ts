import { labelOf, nameOf } from '../../core/puzzles/throwing/labels';
import type { ThrowRun } from '../../core/puzzles/throwing/run';
import type { Paint } from '../../scene/palette';
import { shortNames, textWidth } from '../../scene/text';

/** Dark enough to read on a lit card too. */
export const RED = '#9E1710';

/** In em. A longer label gets smaller type, so that it does not shrink all the others. */
const [LONGEST, LONGEST_SHORT] = [10, 7];

interface Lettering {
  /** The labels as they are drawn, by card: whole, and for want of room. Numbered cards have none. */
  texts: string[];
  short: string[];
  widest: number;
  widestShort: number;
}

const letterings = new WeakMap<ThrowRun, Lettering>();

const widestOf = (texts: string[], most: number): number =>
  Math.min(most, Math.max(0, ...texts.map((text) => textWidth(text))));

export function letteringOf(run: ThrowRun): Lettering {
  let lettering = letterings.get(run);
  if (!lettering) {
    const texts = run.faces.map(({ distinct }) => distinct);
    const short = shortNames(texts);
    lettering = {
      texts,
      short,
      widest: widestOf(texts, LONGEST),
      widestShort: widestOf(short, LONGEST_SHORT),
    };
    letterings.set(run, lettering);
  }
  return lettering;
}

/** What a card shows and says, in a row or in a seat. */
export function showing(
  run: ThrowRun,
  card: number,
  paint?: Paint,
): { label: string; short?: string; paint?: Paint; spoken?: string } {
  const face = labelOf(run, card);
  const { label, distinct, playing } = face;
  const { texts, short } = letteringOf(run);
  const mayBeShortened = texts[card - 1] !== short[card - 1];
  return {
    label: distinct,
    short: short[card - 1],
    paint: playing?.red ? { background: 'var(--card)', ...paint, color: RED } : paint,
    spoken: playing ? `${label}, ${nameOf(face)}` : mayBeShortened ? distinct : undefined,
  };
}
