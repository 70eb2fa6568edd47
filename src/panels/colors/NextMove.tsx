import type { ReactNode } from 'react';
import type { ColorMove } from '../../core/colors/run';
import { Arrow, Caption, Cue, Slot, Strip } from '../../ui/cards/marks';
import { overTheTop } from '../../ui/geometry';
import { Legend, type LegendEntry } from '../../ui/Picture';
import type { Size } from '../../ui/useSize';
import type { Grid } from './grid';

interface NextMoveProps {
  move?: ColorMove;
  step: number;
  count: number;
  grid: Grid;
  size: Size;
  /** The room to leave free along the top of the stage. */
  clearance: number;
}

/** The arrow, the landing slot and the captions that explain the coming move, if it may show. */
export function NextMove({ move, step, count, grid, size, clearance }: NextMoveProps): ReactNode {
  const { em } = size;
  const { at, rows, pitch, cardHeight, ceiling } = grid;
  const roomy = rows === 1 && pitch > 4.2 * em;

  const marked = new Map<number, string>();
  if (move && move.landing > move.lastMatch) marked.set(move.landing, 'between');
  if (move)
    marked.set(
      move.lastMatch,
      move.lastMatch === 0 ? 'no match' : `last ${move.label.length > 4 ? 'match' : move.label}`,
    );
  const captionY = at(0).y + cardHeight / 2 + 2.15 * em;
  const caption = ([index, text]: [number, string], accent: boolean): ReactNode => (
    <Caption
      key={index}
      accent={accent}
      at={{ x: Math.min(at(index).x, size.width - 2.2 * em), y: captionY }}
    >
      {text}
    </Caption>
  );
  // The ends give way to a mark in their place, and to the legend on a low stage.
  const showEnds = rows === 1 && (roomy || captionY < size.height - 2.2 * em);
  const ends = [
    ...new Map([
      [count - 1, 'bottom'],
      [0, 'top'],
    ]),
  ].filter(([index]) => showEnds && !(roomy && marked.has(index)));

  const legend: LegendEntry[] = [];
  if (move?.lastMatch)
    legend.push({ label: `last ${move.label}`, color: 'var(--move)', shape: 'frame' });
  if (marked.size === 2)
    legend.push({ label: 'the card between', color: 'var(--move)', shape: 'dashed' });

  const slot = move && { x: at(move.landing).x + pitch / 2, y: at(move.landing).y };
  const start = { x: at(0).x, y: at(0).y - cardHeight * 0.62 - 0.45 * em };
  const peak =
    slot &&
    Math.max(
      ceiling,
      Math.min(clearance, start.y - em / 2),
      start.y - em - (slot.x - start.x) * 0.25,
    );

  return (
    <>
      {ends.map((end) => caption(end, false))}
      <Cue step={step}>
        {roomy && [...marked].map((mark) => caption(mark, true))}
        {slot && peak !== undefined && count > 1 && (
          <>
            <Slot at={slot} width={0} height={cardHeight} />
            <Arrow
              path={overTheTop(start, { x: slot.x, y: slot.y - cardHeight / 2 - 0.5 * em }, peak)}
            />
          </>
        )}
      </Cue>
      {move && !roomy && (
        <Strip edge="bottom">
          <Legend entries={legend} />
        </Strip>
      )}
    </>
  );
}
