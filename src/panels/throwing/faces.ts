import { labelOf, nameOf } from '../../core/puzzles/throwing/labels';
import type { ThrowRun } from '../../core/puzzles/throwing/run';
import type { Area } from '../../scene/geometry';
import type { Paint } from '../../scene/palette';
import type { Face, Piece } from '../../scene/scene';
import { shortNames, textWidth } from '../../scene/text';

/** Dark enough to read on a lit card too. */
export const RED = '#9E1710';

/** In em. A longer label gets a smaller font, so that it does not shrink all the others. */
const [LONGEST, LONGEST_SHORT] = [10, 7];

interface CardTexts {
  /** The labels by card, whole and shortened. Both are empty for numbered cards. */
  texts: string[];
  short: string[];
  widest: number;
  widestShort: number;
}

const cache = new WeakMap<ThrowRun, CardTexts>();

const widestOf = (texts: string[], most: number): number =>
  Math.min(most, Math.max(0, ...texts.map((text) => textWidth(text))));

export function cardTextsOf(run: ThrowRun): CardTexts {
  let cardTexts = cache.get(run);
  if (!cardTexts) {
    const texts = run.faces.map(({ distinct }) => distinct);
    const short = shortNames(texts);
    cardTexts = {
      texts,
      short,
      widest: widestOf(texts, LONGEST),
      widestShort: widestOf(short, LONGEST_SHORT),
    };
    cache.set(run, cardTexts);
  }
  return cardTexts;
}

/** A card's label, its paint, and its text for screen readers. */
export function appearanceOf(
  run: ThrowRun,
  card: number,
  paint?: Paint,
): { label: string; short?: string; paint?: Paint; spoken?: string } {
  const face = labelOf(run, card);
  const { label, distinct, playing } = face;
  const { texts, short } = cardTextsOf(run);
  const mayBeShortened = texts[card - 1] !== short[card - 1];
  return {
    label: distinct,
    short: short[card - 1],
    paint: playing?.red ? { background: 'var(--card)', ...paint, color: RED } : paint,
    spoken: playing ? `${label}, ${nameOf(face)}` : mayBeShortened ? distinct : undefined,
  };
}

/** A card of the run that fills an area. */
export function cardPiece(run: ThrowRun, card: number, area: Area, rest: Partial<Face>): Piece {
  const { spoken, ...face } = appearanceOf(run, card, rest.paint);
  const { width, height } = area;
  return {
    id: String(card),
    face: { ...rest, ...face, shape: 'card', width, height },
    pose: area,
    spoken,
  };
}
