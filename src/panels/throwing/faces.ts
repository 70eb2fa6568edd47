import { labelOf } from '../../core/throwing/labels';
import type { ThrowRun } from '../../core/throwing/run';
import type { Paint } from '../../scene/palette';
import { shortNames, textWidth } from '../../scene/text';

/** Dark enough to read on a lit card too. */
export const RED = '#9E1710';

/** In em. A longer label gets smaller type, so that it does not shrink all the others. */
const LONGEST = 7;

interface Lettering {
  /** The labels as they are drawn, by card. Numbered cards have none. */
  texts: string[];
  widest: number;
}

const letterings = new WeakMap<ThrowRun, Lettering>();

export function letteringOf(run: ThrowRun): Lettering {
  let lettering = letterings.get(run);
  if (!lettering) {
    const texts = shortNames(run.faces.map(({ text }) => text));
    const widest = Math.min(LONGEST, Math.max(0, ...texts.map((text) => textWidth(text))));
    letterings.set(run, (lettering = { texts, widest }));
  }
  return lettering;
}

/** What a card shows and says, in a row or in a seat. */
export function showing(
  run: ThrowRun,
  card: number,
  paint?: Paint,
): { label: string; paint?: Paint; spoken?: string } {
  const { label, text, name, red } = labelOf(run, card);
  const drawn = letteringOf(run).texts[card - 1] ?? text;
  const isPlayingCard = red !== undefined;
  return {
    label: drawn,
    paint: red ? { background: 'var(--card)', ...paint, color: RED } : paint,
    spoken: isPlayingCard ? `${label}, ${name}` : drawn === label ? undefined : label,
  };
}
