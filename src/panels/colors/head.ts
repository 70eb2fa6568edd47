import type { Deck } from '../../core/colors/deck';
import { headLength, moveKind } from '../../core/colors/layers';
import { clamp, range } from '../../core/math';
import type { Size } from '../../scene/geometry';
import { caption, type Mark } from '../../scene/scene';
import { shortened, textWidth } from '../../scene/text';
import type { Grid } from './grid';

/** A bracket under the head in each row that it reaches, and its caption in the line below. */
export function headMarks(deck: Deck, grid: Grid, { width, em }: Size): Mark[] {
  const { at, rows, columns, gap, pitch, cardWidth, cardHeight, footY } = grid;
  const head = headLength(deck);
  const brackets = range(0, at(head - 1).row).map((row) => {
    const [first, last] = [at(row * columns), at(Math.min(head, (row + 1) * columns) - 1)];
    return {
      kind: 'bracket' as const,
      x: (first.x + last.x) / 2,
      y: first.y + cardHeight / 2 + 0.78 * gap,
      width: last.x - first.x + cardWidth,
      height: 0.24 * gap,
    };
  });

  const size = 0.85 * em;
  const kind = moveKind(deck);
  const text = `head, led by ${shortened(deck[head - 1], size, 4 * em)}${kind ? ` · next: ${kind}` : ''}`;
  const reach = textWidth(text, size) / 2 + em / 2;
  const x = rows > 1 ? width / 2 : clamp(brackets[0].x, reach, width - reach);
  // Between crowded rows a bracket is easy to miss, so the head's cards lie on a tile too.
  const tiles = brackets.map(({ x, width: across }, row): Mark => ({
    kind: 'tile',
    x,
    y: at(row * columns).y + 0.38 * gap,
    width: across + (pitch - cardWidth),
    height: cardHeight + gap,
  }));
  return [
    ...(rows > 1 ? tiles : []),
    ...brackets,
    caption(text, { x, y: footY + 0.2 * em }, size, { tone: 'action' }),
  ];
}
