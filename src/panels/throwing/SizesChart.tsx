import { type ReactNode, useCallback, useMemo } from 'react';
import { range, sample } from '../../core/math';
import { t } from '../../core/messages/t';
import { formatPattern, type Pattern, stepOfDiscard } from '../../core/puzzles/throwing/pattern';
import { remainingCard } from '../../core/puzzles/throwing/remaining';
import type { ThrowFrame, ThrowRun } from '../../core/puzzles/throwing/run';
import { patternOf } from '../../core/puzzles/throwing/setup';
import { inOrder, sentences } from '../../core/words';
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
  // While answers are hidden, a size gets its bar once it has been played to the end. The current
  // size gets one only when its answer shows, even if it was played before.
  const played = visible.otherAnswers
    ? undefined
    : setups
        .filter(
          (setup) =>
            formatPattern(patternOf(setup)) === formatPattern(pattern) &&
            setup.n <= largest &&
            setup.n !== n,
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
  const first = bars
    .slice(0, 16)
    // Translators: a deck of this size leaves the card with this number.
    .map(({ size, card }) => t('{size} leaves {card}', { size, card }));
  const left = t('cards left now: {count, number}', { count: frame.deck.length });

  function howToChoose(): string {
    if (played) {
      return sentences(
        t('A size gets its bar once you have played it to the end.'),
        !labeled && t('Choose a size to deal it.'),
      );
    }
    return n < largest && !labeled
      ? t('Choose a size to go to the step with that many cards left, or to deal a larger deck.')
      : t('Choose a size to go to the step with that many cards left.');
  }

  return (
    <Stack>
      <Chart
        description={sentences(
          t('The remaining card by deck size, for {count, plural, one {# size} other {# sizes}}.', {
            count: bars.length,
          }),
          bars.length > 0 && t('The chart starts: {sizes}.', { sizes: inOrder(first) }),
        )}
        x={{ title: t('cards in the deck'), from: 1, to: largest, ticks }}
        y={{ title: t('remaining card'), from: 0, to: largest }}
        cursor={alone ? undefined : frame.deck.length}
        marks={marks}
        onPick={(size) =>
          labeled || (size <= n && !played)
            ? seek(stepOfDiscard(pattern, Math.max(0, n - size)))
            : change({ n: size })
        }
        legend={[
          { label: t('this deck of {n, number}', { n }), color: 'var(--move)' },
          {
            label: played
              ? t('sizes played')
              : bars.length < largest
                ? t('a sample of other sizes')
                : t('other sizes'),
            color: 'var(--soft)',
          },
          ...(alone ? [] : [{ label: left, color: 'var(--ink)', shape: 'frame' as const }]),
        ]}
      />
      <Hint>
        {sentences(
          !alone && howToChoose(),
          labeled && t('A bar gives the card by its starting place.'),
          run.setup.stacked && t('The bars are for decks in order, before stacking.'),
        )}
      </Hint>
    </Stack>
  );
}
