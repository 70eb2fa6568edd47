import { clamp } from '../../core/math';
import { t } from '../../core/messages/t';
import type { ColorMove } from '../../core/puzzles/colors/run';
import type { Size } from '../../scene/geometry';
import { caption, type Mark } from '../../scene/scene';
import { textWidth } from '../../scene/text';
import type { Grid } from './grid';

function matchName({ label, lastMatch }: ColorMove): string {
  // Translators: under a card, in about 10 letters. No other card has the top card’s color.
  if (lastMatch === 0) return t('no match');
  // Translators: under the last card of the top card’s color, in about 10 letters.
  return textWidth(label) > 2.6 ? t('last match') : t('last {label}', { label });
}

/** The cards that the coming move looks at, by index. */
function rolesIn(move: ColorMove): Map<number, string> {
  const roles = new Map([[move.lastMatch, matchName(move)]]);
  const count = move.landing - move.lastMatch;
  if (count === 0) return roles;
  // Translators: under the last of the cards that are jumped after the match, in about 10 letters.
  return roles.set(move.landing, t('{count, plural, one {one more} other {# more}}', { count }));
}

/** The width of the longest of those words, in em. */
const widest = (move: ColorMove): number =>
  Math.max(...[...rolesIn(move).values()].map((text) => textWidth(text, 0.85)));

/** A legend for the highlighted cards, for a deck with no room for captions under its cards. */
function legend(move: ColorMove, y: number, { width, em }: Size): Mark[] {
  const entries = [...rolesIn(move)].filter(([index]) => index > 0);
  return entries.flatMap(([index, text], position): Mark[] => {
    const x =
      width / 2 + (position - entries.length / 2) * Math.max(6.5, widest(move) + 1.8) * em + em;
    return [
      { kind: index === move.lastMatch ? 'frame' : 'slot', x, y, width: 0.8 * em, height: em },
      caption(text, { x: x + 0.8 * em, y }, 0.85 * em, { anchor: 'start', tone: 'move' }),
    ];
  });
}

/** The line under the deck: what the coming move looks at, and which end is which. */
export function captions(
  count: number,
  move: ColorMove | undefined,
  grid: Grid,
  size: Size,
): Mark[] {
  const { rows, pitch, at, footY: y } = grid;
  const { width, em } = size;
  if (move && (rows > 1 || pitch <= Math.max(4.2, widest(move)) * em)) return legend(move, y, size);
  if (rows > 1) return [];

  const roles = move ? rolesIn(move) : new Map<number, string>();
  const ends =
    at(count - 1).x - at(0).x > 3.5 * em
      ? [[count - 1, t('bottom', {}, 'of a deck')] as const]
      : [];
  return [...new Map([...ends, [0, t('top', {}, 'of a deck')], ...roles])].map(([index, text]) => {
    const reach = textWidth(text, 0.85 * em) / 2;
    return caption(text, { x: clamp(at(index).x, reach, width - reach), y }, 0.85 * em, {
      tone: roles.has(index) ? 'move' : 'muted',
    });
  });
}
