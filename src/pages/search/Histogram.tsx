import { least } from 'd3-array';
import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { Charted } from '../../core/search/census';
import type { DeckCount } from '../../core/search/everyDeck';
import { MEASURE_CAPTIONS } from '../../core/search/measureNames';
import { grouped } from '../../core/words';
import { Chart, type Scales } from '../../ui/Chart';
import { formatted } from './amounts';

const compact = (count: number): string => formatted(count, { notation: 'compact' });

interface HistogramProps {
  measure: Charted;
  tallies: DeckCount[];
  chosen?: DeckCount;
  onChoose: (bar: DeckCount) => void;
}

/** How many decks have each value. Cycle lengths are few, so their bars are evenly spaced. */
export function Histogram({ measure, tallies, chosen, onChoose }: HistogramProps): ReactNode {
  const sparse = measure === 'cycle';
  const column = (index: number): number => (sparse ? index : tallies[index].value);
  const most = Math.max(...tallies.map(({ decks }) => decks));
  const counts = tallies.map(({ value, decks }) => `${value}: ${grouped(decks)}`).join('; ');

  function pick(place: number): void {
    const nearest = least(tallies.keys(), (index) => Math.abs(column(index) - place));
    onChoose(tallies[nearest ?? 0]);
  }

  const marks = ({ x, y }: Scales): ReactNode =>
    tallies.map(({ value, decks }, index) => {
      const [middle, width] = [x(column(index)), (x(1) - x(0)) * 0.8];
      return (
        <g key={value}>
          <rect
            x={middle - width / 2}
            y={y(decks) - 1}
            width={width}
            height={y(0) - y(decks) + 1}
            fill={sparse ? 'var(--action)' : 'var(--move)'}
          />
          {sparse && (
            <text x={middle} y={y(decks) - 5} textAnchor="middle">
              {decks < 100_000 ? grouped(decks) : compact(decks)}
            </text>
          )}
        </g>
      );
    });

  return (
    <Chart
      description={
        sparse
          ? t('The number of decks with each cycle. {counts}.', { counts })
          : t('The number of decks with each transient. {counts}.', { counts })
      }
      x={{
        title: MEASURE_CAPTIONS[measure](),
        from: 0,
        to: column(tallies.length - 1),
        ...(sparse && {
          ticks: [...tallies.keys()],
          format: (index) => String(tallies[index].value),
        }),
      }}
      y={{
        title: t('decks'),
        from: 0,
        to: Math.ceil(most * 1.15),
        format: compact,
      }}
      marks={marks}
      cursor={chosen && column(tallies.indexOf(chosen))}
      onPick={pick}
    />
  );
}
