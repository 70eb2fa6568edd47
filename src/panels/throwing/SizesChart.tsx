import { type ReactNode, useCallback, useMemo } from 'react';
import { range, sample } from '../../core/math';
import { stepOfDiscard } from '../../core/throwing/pattern';
import { remainingCard } from '../../core/throwing/remaining';
import type { ThrowFrame, ThrowRun } from '../../core/throwing/run';
import { grouped, plural } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { Chart, type Scales } from '../../ui/Chart';
import { Hint, Stack } from '../../ui/layout';

const FEWEST_SIZES = 64;
const MOST_BARS = 200;

export function SizesChart({
  run,
  frame,
  seek,
  change,
}: ViewProps<ThrowRun, ThrowFrame>): ReactNode {
  const { n, pattern } = run.setup;
  const largest = Math.max(FEWEST_SIZES, n);
  const bars = useMemo(
    () =>
      sample(1, largest, MOST_BARS).map((size) => ({ size, card: remainingCard(pattern, size) })),
    [pattern, largest],
  );

  const marks = useCallback(
    ({ x, y }: Scales) => {
      const width = ((x(largest) - x(1)) / bars.length) * 0.8;
      return bars.map(({ size, card }) => (
        <rect
          key={size}
          x={x(size) - width / 2}
          y={y(card)}
          width={width}
          height={y(0) - y(card)}
          rx={1.5}
          fill={size === n ? 'var(--move)' : 'var(--soft)'}
        />
      ));
    },
    [bars, largest, n],
  );

  // Powers of 2 are where the classic patterns start over. The small ones would crowd.
  const ticks = range(0, 20)
    .map((exponent) => 2 ** exponent)
    .filter((size) => size <= largest && size >= largest / (largest > 999 ? 16 : 64));
  const first = bars.slice(0, 16).map(({ size, card }) => `${size} leaves ${card}`);

  return (
    <Stack>
      <Chart
        name="Remaining card by deck size"
        description={`The remaining card for decks of 1 to ${plural(largest, 'card')}: ${first.join(', ')}, and so on.`}
        x={{ title: 'cards in the deck', from: 1, to: largest, ticks }}
        y={{ title: 'remaining card', from: 0, to: largest }}
        cursor={frame.deck.length}
        marks={marks}
        onPick={(size) =>
          size <= n ? seek(stepOfDiscard(pattern, n - size)) : change({ n: size })
        }
        legend={[
          { label: `this deck of ${grouped(n)}`, color: 'var(--move)' },
          {
            label: bars.length < largest ? 'a sample of other sizes' : 'other sizes',
            color: 'var(--soft)',
          },
          {
            label: `cards left now: ${grouped(frame.deck.length)}`,
            color: 'var(--ink)',
            shape: 'frame',
          },
        ]}
      />
      <Hint>
        Click a size to go to the step with that many cards left
        {n < largest && ', or to deal a larger deck'}.
        {run.setup.stacked && ' The bars are for decks in order, before stacking.'}
      </Hint>
    </Stack>
  );
}
