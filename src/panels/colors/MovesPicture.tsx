import { type ReactNode, useCallback, useMemo } from 'react';

import { colors } from '../../core/colors/puzzle';
import { type ColorFrame, type ColorRun, frameAt } from '../../core/colors/run';
import { clamp, sample } from '../../core/math';
import { grouped } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { paintsFor } from '../../scene/palette';
import { Chart, type Scales } from '../../ui/Chart';
import { Hint, Stack } from '../../ui/layout';
import type { LegendEntry } from '../../ui/Picture';
import { paintDecks } from './paintDecks';

const MOST_COLUMNS = 320;

/** The whole run at a glance: time across, cards down. */
export function MovesPicture({ run, frame, seek }: ViewProps<ColorRun, ColorFrame>): ReactNode {
  const { setup, lastStep, measures } = run;
  const count = setup.deck.length;
  const paints = useMemo(() => paintsFor(setup.deck), [setup]);
  const decks = useMemo(
    () => sample(0, run.lastStep, MOST_COLUMNS).map((step) => frameAt(run, step).deck),
    [run],
  );

  const legend = useMemo(() => {
    const entries: LegendEntry[] = [...paints].map(([label, { background }]) => ({
      label,
      color: background,
    }));
    if (measures)
      entries.push({
        label: `the cycle, from step ${grouped(measures.transient)}`,
        color: 'var(--action)',
        shape: 'line',
      });
    return entries.concat({ label: 'this step', color: 'var(--ink)', shape: 'frame' });
  }, [paints, measures]);

  const marks = useCallback(
    ({ x, left, right, top, bottom }: Scales) => {
      const [width, height] = [right - left, bottom - top];
      return (
        <>
          <foreignObject x={left} y={top} width={width} height={height}>
            <canvas
              ref={(canvas) => paintDecks(canvas, decks, paints, width, height)}
              style={{ display: 'block', width, height }}
            />
          </foreignObject>
          {measures && (
            <path
              d={`M${Math.min(x(Number(measures.transient) - 0.5), right - 4)} ${bottom + 2} H${right}`}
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
        description={`The deck after every move, as columns of colors. ${colors.conclude(run)} The List tab gives each deck as text.`}
        x={{ title: 'step', from: 0, to: lastStep }}
        y={{ title: 'place', from: count, to: 1, ticks: [...new Set([1, count])] }}
        height={clamp(3 + count * 1.15, 7, 22)}
        maxWidth={5 + decks.length * 3.5}
        cursor={frame.step}
        marks={marks}
        onPick={seek}
        legend={legend}
      />
      {decks.length <= lastStep && (
        <Hint>The run is long, so this shows {MOST_COLUMNS} evenly spaced steps.</Hint>
      )}
    </Stack>
  );
}
