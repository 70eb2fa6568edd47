import { memo, type ReactNode } from 'react';
import { range } from '../../core/math';
import { Caption } from '../../ui/cards/marks';
import type { Size } from '../../ui/useSize';
import { layOutGrid } from './grid';

/** The number under each place. Screen readers get it from the list itself. */
export const Places = memo(function Places({
  count,
  size,
}: {
  count: number;
  size: Size;
}): ReactNode {
  const { at, cardHeight, pitch } = layOutGrid(count, size);
  const every = pitch < 1.5 * size.em ? 5 : 1;
  const drop = cardHeight / 2 + Math.min(size.em, 0.3 * size.em + pitch * 0.14);
  return (
    <div aria-hidden>
      {range(1, count).map(
        (place) =>
          (place === 1 || place % every === 0) && (
            <Caption
              key={place}
              small={pitch < 3 * size.em}
              at={{ x: at(place - 1).x, y: at(place - 1).y + drop }}
            >
              {place}
            </Caption>
          ),
      )}
    </div>
  );
});
