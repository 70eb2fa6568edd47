import { type ReactNode, useCallback, useMemo } from 'react';
import type { Deck } from '../../core/colors/deck';
import { colors } from '../../core/colors/puzzle';
import { type ColorFrame, type ColorRun, frameAt } from '../../core/colors/run';
import { clamp, sample } from '../../core/math';
import { grouped } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { type Paint, paintsFor } from '../../ui/cards/palette';
import { Chart, type Scales } from '../../ui/Chart';
import { Hint, Stack } from '../../ui/layout';

const MOST_COLUMNS = 320;

/** Fills a canvas with one column per deck. Cells get their labels when there is room. */
function paint(
  canvas: HTMLCanvasElement | null,
  decks: Deck[],
  paints: Map<string, Paint>,
  width: number,
  height: number,
): void {
  const context = canvas?.getContext('2d');
  if (!canvas || !context) return;
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const [across, down] = [canvas.width / decks.length, canvas.height / decks[0].length];
  const labeled = Math.min(across, down) >= 11 * devicePixelRatio;
  const gap = labeled ? Math.round(1.5 * devicePixelRatio) : 0;

  for (const [label, { background, color = '#1f2a2e' }] of paints) {
    const cells: [x: number, y: number][] = [];
    for (const [column, deck] of decks.entries()) {
      for (let place = deck.indexOf(label); place >= 0; place = deck.indexOf(label, place + 1)) {
        cells.push([Math.round(column * across), Math.round(place * down)]);
      }
    }
    context.fillStyle = background;
    for (const [x, y] of cells)
      context.fillRect(x, y, Math.ceil(across) - gap, Math.ceil(down) - gap);
    if (!labeled) continue;
    context.font = `600 ${Math.min(across, down) * 0.62}px Inter, sans-serif`;
    [context.fillStyle, context.textAlign, context.textBaseline] = [color, 'center', 'middle'];
    for (const [x, y] of cells)
      context.fillText(label, x + (across - gap) / 2, y + down / 2, across - 2 * gap);
  }
}

/** The whole run at a glance: time across, cards down. */
export function MovesPicture({ run, frame, seek }: ViewProps<ColorRun, ColorFrame>): ReactNode {
  const { setup, lastStep, measures } = run;
  const count = setup.deck.length;
  const paints = useMemo(() => paintsFor(setup.deck), [setup]);
  const decks = useMemo(
    () => sample(0, run.lastStep, MOST_COLUMNS).map((step) => frameAt(run, step).deck),
    [run],
  );

  const marks = useCallback(
    ({ x, y }: Scales) => {
      const [[left, right], [bottom, top]] = [x.range(), y.range()];
      const [width, height] = [right - left, bottom - top];
      return (
        <>
          <foreignObject x={left} y={top} width={width} height={height}>
            <canvas
              ref={(canvas) => paint(canvas, decks, paints, width, height)}
              style={{ display: 'block', width, height }}
            />
          </foreignObject>
          {measures && (
            <path
              d={`M${Math.min(x(measures.transient - 0.5), right - 4)} ${bottom + 2} H${right}`}
              stroke="var(--action)"
              strokeWidth={4}
            />
          )}
        </>
      );
    },
    [decks, paints, measures],
  );

  return (
    <Stack>
      <Chart
        name="Every move"
        description={`The deck after every move, as columns of colors. ${colors.conclude(run)} The List tab gives each deck as text.`}
        x={{ title: 'step', from: 0, to: lastStep }}
        y={{ title: 'place', from: count, to: 1, ticks: [...new Set([1, count])] }}
        height={clamp(3 + count * 1.15, 7, 22)}
        minWidth={clamp(5 + decks.length * 0.85, 16, 52)}
        maxWidth={5 + decks.length * 3.5}
        cursor={frame.step}
        marks={marks}
        onPick={seek}
        legend={[
          ...[...paints].map(([label, { background }]) => ({ label, color: background })),
          ...(measures
            ? [
                {
                  label: `the cycle, from step ${grouped(measures.transient)}`,
                  color: 'var(--action)',
                  shape: 'line' as const,
                },
              ]
            : []),
          { label: 'this step', color: 'var(--ink)', shape: 'frame' },
        ]}
      />
      {decks.length <= lastStep && (
        <Hint>The run is long, so this shows {MOST_COLUMNS} evenly spaced steps.</Hint>
      )}
    </Stack>
  );
}
