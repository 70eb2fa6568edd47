import type { ReactNode } from 'react';
import type { Deck } from '../../core/colors/deck';
import { clamp } from '../../core/math';
import { grouped } from '../../core/words';
import { Card, CardList } from '../../ui/cards/Card';
import type { Pose } from '../../ui/cards/flight';
import { Strip } from '../../ui/cards/marks';
import type { Paint } from '../../ui/cards/palette';
import type { Grid } from './grid';

interface TwinProps {
  deck: Deck;
  /** The earlier step that had this deck. */
  step: number;
  paints: Map<string, Paint>;
  grid: Grid;
  em: number;
  /** The room to leave free along the top of the stage. */
  clearance: number;
}

/** At the end of a run, the earlier and equal deck: above a single row, or peeking out behind several. */
export function Twin({ deck, step, paints, grid, em, clearance }: TwinProps): ReactNode {
  const { at, rows, cardWidth, cardHeight } = grid;
  const headroom = at(0).y - cardHeight * 0.56 - clearance;
  const scale = Math.min(1, clamp(headroom, 1.5 * em, 4.5 * em) / cardHeight);

  function poseOf(index: number): Pose {
    const { x, y } = at(index);
    if (rows === 1) return { x, y: y - cardHeight * (0.56 + scale / 2), scale };
    return { x: x + cardWidth * 0.1, y: y - cardHeight * 0.13 };
  }

  return (
    <>
      <CardList label={`The same cards at step ${step}`}>
        {deck.map((label, index) => (
          <Card
            key={index}
            id={-1 - index}
            label={label}
            width={cardWidth}
            pose={poseOf(index)}
            paint={paints.get(label)}
          />
        ))}
      </CardList>
      <Strip edge="bottom">
        {rows === 1 ? 'Above' : 'Behind'}: the same deck, at step {grouped(step)}
      </Strip>
    </>
  );
}
