import { type ReactNode, useCallback, useMemo } from 'react';
import { range, sample } from '../../core/math';
import { formatPattern, type Pattern, stepOfDiscard } from '../../core/throwing/pattern';
import { remainingCard } from '../../core/throwing/remaining';
import type { ThrowFrame, ThrowRun } from '../../core/throwing/run';
import { patternOf } from '../../core/throwing/setup';
import { grouped, plural } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { Chart, type Scales } from '../../ui/Chart';
import { Hint, Stack } from '../../ui/layout';

const FEWEST_SIZES = 64;
const MOST_BARS = 200;

const barsFor = (pattern: Pattern, sizes: number[]): { size: number; card: number }[] =>
  sizes.map((size) => ({ size, card: remainingCard(pattern, size) }));

export function SizesChart({
  run,
  frame,
  seek,
  change,
  visible,
  played: setups,
  alone,
}: ViewProps<ThrowRun, ThrowFrame>): ReactNode {
  const {
    pattern,
    setup: { n, labels },
  } = run;
  // Labels fix the size of the deck, so there is no other to deal.
  const labeled = labels.length > 0;
  const largest = Math.max(labeled ? 2 : FEWEST_SIZES, n);
  // While answers are hidden, a size gets its bar once it has been played to the end.
  const played = visible.otherAnswers
    ? undefined
    : setups
        .filter(
          (setup) =>
            formatPattern(patternOf(setup)) === formatPattern(pattern) && setup.n <= largest,
        )
        .map((setup) => setup.n)
        .concat(visible.answer ? n : []);
  const sampled = useMemo(
    () => barsFor(pattern, sample(1, largest, MOST_BARS)),
    [pattern, largest],
  );
  const bars = played
    ? barsFor(
        pattern,
        [...new Set(played)].sort((a, b) => a - b),
      )
    : sampled;

  const marks = useCallback(
    ({ x, y }: Scales) => {
      const width = ((x(largest) - x(1)) / Math.min(largest, MOST_BARS)) * 0.8;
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
        description={`The remaining card by deck size, for ${plural(bars.length, 'size')}: ${first.join(', ') || 'none yet'}${bars.length > first.length ? ', and so on' : ''}.`}
        x={{ title: 'cards in the deck', from: 1, to: largest, ticks }}
        y={{ title: 'remaining card', from: 0, to: largest }}
        cursor={frame.deck.length}
        marks={marks}
        onPick={(size) =>
          labeled || (size <= n && !played)
            ? seek(stepOfDiscard(pattern, Math.max(0, n - size)))
            : change({ n: size })
        }
        legend={[
          { label: `this deck of ${grouped(n)}`, color: 'var(--move)' },
          {
            label: played
              ? 'sizes played'
              : bars.length < largest
                ? 'a sample of other sizes'
                : 'other sizes',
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
        {alone
          ? ''
          : played
            ? `A size gets its bar once you have played it to the end.${labeled ? '' : ' Choose a size to deal it.'}`
            : `Choose a size to go to the step with that many cards left${n < largest && !labeled ? ', or to deal a larger deck' : ''}.`}
        {labeled && ' A bar gives the card by its starting place.'}
        {run.setup.stacked && ' The bars are for decks in order, before stacking.'}
      </Hint>
    </Stack>
  );
}
