import { labelOf } from '../../core/throwing/labels';
import type { ThrowRun } from '../../core/throwing/run';
import type { Paint } from '../../scene/palette';
import { distinctNames, shortNames, textWidth } from '../../scene/text';

/** Dark enough to read on a lit card too. */
export const RED = '#9E1710';

/** In em. A longer label gets smaller type, so that it does not shrink all the others. */
const [LONGEST, LONGEST_SHORT] = [10, 7];

/** Two or more letters, as in a pupil's name. Values and words such as red may repeat unmarked. */
const NAME = /^[\p{Lu}\p{Lo}][\p{L}\p{M}]/u;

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
    const typed = run.faces.map(({ text }) => text);
    const texts = typed.every((text) => NAME.test(text)) ? distinctNames(typed) : typed;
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
  const { label, text, name, red } = labelOf(run, card);
  const { texts, short } = letteringOf(run);
  const drawn = texts[card - 1] ?? text;
  const isPlayingCard = red !== undefined;
  const mayBeShortened = texts[card - 1] !== short[card - 1];
  return {
    label: drawn,
    short: short[card - 1],
    paint: red ? { background: 'var(--card)', ...paint, color: RED } : paint,
    spoken: isPlayingCard ? `${label}, ${name}` : mayBeShortened ? drawn : undefined,
  };
}
