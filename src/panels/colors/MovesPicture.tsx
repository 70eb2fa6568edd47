import { type ReactNode, useCallback, useMemo } from 'react';
import { clamp, sample } from '../../core/math';
import { currentLocale, t } from '../../core/messages/t';
import { colors } from '../../core/puzzles/colors/puzzle';
import { type ColorFrame, type ColorRun, frameAt } from '../../core/puzzles/colors/run';
import { grouped, sentences } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { type Paint, paintsFor } from '../../scene/palette';
import { Chart, type LegendEntry, type Scales } from '../../ui/Chart';
import { Hint, Inline, Stack } from '../../ui/layout';
import { useLocalized } from '../../ui/locale';
import { useStoredText } from '../../ui/memory';
import { Select } from '../../ui/Select';
import { paintDecks } from './paintDecks';

/** The most columns, and the most cards in all columns, that can be computed without a pause. */
const MOST_COLUMNS = 320;
const MOST_CELLS = 10_000;

/** Up to this many columns and rows, even a phone has room for each card's label. */
const LABELED = 20;

const PICKED: Paint = { background: '#AD490B', color: '#FFFFFF' };
const FADED: Paint = { background: '#E9E3D4' };

const inWords = (count: number): string =>
  new Intl.NumberFormat(`${currentLocale()}-u-nu-latn`, {
    notation: 'compact',
    compactDisplay: 'long',
    useGrouping: true,
  }).format(count);

/** The deck's paints or, with one color picked out, that one dark and all the others pale. */
function paintsPicking(deck: readonly string[], picked: string): Map<string, Paint> {
  const paints = [...paintsFor(deck)].sort(([a], [b]) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  if (!deck.includes(picked)) return new Map(paints);
  return new Map(paints.map(([label]) => [label, label === picked ? PICKED : FADED]));
}

function legendOf(paints: Map<string, Paint>, cycleFrom: bigint): LegendEntry[] {
  const entries = [...paints]
    .filter(([, paint]) => paint !== FADED)
    .map(([label, { background }]) => ({ label, color: background }));
  return [
    // Nobody can match dozens of colors to a key. Picking one out serves instead.
    ...(entries.length > LABELED ? [] : entries),
    {
      label: t('the cycle, from step {step}', { step: grouped(cycleFrom) }),
      color: 'var(--action)',
      shape: 'line',
    },
    { label: t('this step'), color: 'var(--ink)', shape: 'frame' },
  ];
}

/** The run at a glance, whole or near this step: time across, cards down. */
export function MovesPicture({ run, frame, seek }: ViewProps<ColorRun, ColorFrame>): ReactNode {
  const { setup, lastStep, measures } = run;
  const count = setup.deck.length;
  // Stored outside the component, so that a picture saved as a file shows the same choices.
  const [span, setSpan] = useStoredText(`span of ${setup.deck.join()}`, 'whole');
  const [picked, setPicked] = useStoredText(`color picked in ${setup.deck.join()}`);

  const near = span === 'near' && lastStep > LABELED;
  const first = near ? Math.min(frame.step - (frame.step % LABELED), lastStep - LABELED) : 0;
  const length = near ? LABELED : lastStep;
  const decks = useMemo(() => {
    const columns = Math.min(MOST_COLUMNS, Math.floor(MOST_CELLS / count));
    return sample(first, first + length, columns).map((step) => frameAt(run, step).deck);
  }, [run, count, first, length]);
  const sampled = decks.length <= length;

  const paints = useMemo(() => paintsPicking(setup.deck, picked), [setup, picked]);
  const legend = useLocalized(() => legendOf(paints, measures.transient), [paints, measures]);
  const cycleFrom = Math.max(0, Number(measures.transient) - first);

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
          {cycleFrom <= length && (
            <path
              d={`M${Math.min(x(cycleFrom - 0.5), right - 4)} ${bottom + 2} H${right}`}
              stroke="var(--action)"
              strokeWidth={4}
            />
          )}
        </>
      );
    },
    [decks, paints, cycleFrom, length],
  );

  return (
    <Stack>
      {sampled && (
        <Hint>
          {t(
            'This is a sample: {count, plural, one {# evenly spaced step} other {# evenly spaced steps}} out of {length, number}.',
            { count: decks.length, length },
          )}
        </Hint>
      )}
      <Chart
        description={sentences(
          sampled
            ? t(
                'The deck at a sample of steps from {first, number} to {last, number}, as columns of colors.',
                { first, last: first + length },
              )
            : t(
                'The deck at each step from {first, number} to {last, number}, as columns of colors.',
                { first, last: first + length },
              ),
          colors.conclude(run),
          t('The List tab gives each deck as text.'),
        )}
        x={{
          title: first > 0 ? t('steps after {first, number}', { first }) : t('step'),
          from: 0,
          to: length,
          format: length > 1e7 ? inWords : grouped,
        }}
        y={{ title: t('place'), from: count, to: 1, ticks: [...new Set([1, count])] }}
        height={clamp(3 + count * 1.15, 7, 22)}
        maxWidth={5 + decks.length * 3.5}
        cursor={frame.step - first}
        marks={marks}
        onPick={(step) => seek(first + step)}
        legend={legend}
      />
      {Math.max(count, lastStep) > LABELED && (
        <div data-controls>
          <Inline>
            {lastStep > LABELED && (
              <Select
                label={t('Show')}
                value={span}
                onChange={setSpan}
                options={[
                  ['whole', t('the whole run')],
                  ['near', t('every move near this step')],
                ]}
              />
            )}
            <Select
              // Translators: labels a list of colors. The chosen one is drawn dark, and the others pale.
              label={t('Pick out')}
              value={paints.has(picked) ? picked : ''}
              onChange={setPicked}
              options={[
                ['', t('no color')],
                ...[...paints.keys()].map((label) => [label, label] as const),
              ]}
            />
          </Inline>
        </div>
      )}
    </Stack>
  );
}
