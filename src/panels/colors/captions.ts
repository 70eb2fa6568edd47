import type { ColorMove } from '../../core/colors/run';
import { clamp } from '../../core/math';
import type { Size } from '../../scene/geometry';
import { caption, type Mark } from '../../scene/scene';
import { textWidth } from '../../scene/text';
import type { Grid } from './grid';

/** The cards that the coming move looks at, by index. */
function rolesIn({ label, lastMatch, landing }: ColorMove): Map<number, string> {
  const roles = new Map([
    [lastMatch, lastMatch === 0 ? 'no match' : `last ${textWidth(label) > 2.6 ? 'match' : label}`],
  ]);
  return landing > lastMatch ? roles.set(landing, 'one more') : roles;
}

/** The same words as a key to the rings, for a deck with no room to put them under its cards. */
function key(move: ColorMove, y: number, { width, em }: Size): Mark[] {
  const entries = [...rolesIn(move)].filter(([index]) => index > 0);
  return entries.flatMap(([index, text], position): Mark[] => {
    const x = width / 2 + (position - entries.length / 2) * 6.5 * em + em;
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
  const roomy = rows === 1 && pitch > 4.2 * em;
  if (move && !roomy) return key(move, y, size);
  if (rows > 1) return [];

  const roles = move ? rolesIn(move) : new Map<number, string>();
  const ends = at(count - 1).x - at(0).x > 3.5 * em ? [[count - 1, 'bottom'] as const] : [];
  return [...new Map([...ends, [0, 'top'], ...roles])].map(([index, text]) => {
    const reach = textWidth(text, 0.85 * em) / 2;
    return caption(text, { x: clamp(at(index).x, reach, width - reach), y }, 0.85 * em, {
      tone: roles.has(index) ? 'move' : 'muted',
    });
  });
}
