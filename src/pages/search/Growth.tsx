import type { ReactNode } from 'react';
import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import { MEASURE_CAPTIONS } from '../../core/search/measureNames';
import { byMeasure, type Measure, MEASURES, type SearchRow } from '../../core/search/row';
import { grouped } from '../../core/words';
import { Chart, type Scales } from '../../ui/Chart';
import { Box } from '../../ui/layout';

const STYLES = {
  cycle: { color: 'var(--action)', shape: 'dot' },
  transient: { color: 'var(--move)', shape: 'diamond' },
  firstRepeat: { color: 'var(--info)', shape: 'line' },
} as const satisfies Record<Measure, object>;

/** The three records against the number of cards, on a scale of doublings. */
export function Growth({ rows }: { rows: SearchRow[] }): ReactNode {
  const last = rows.at(-1);
  if (!last) return null;
  // A record can fall as a card is added, so the last row may not have the most moves.
  const doublings = Math.ceil(Math.log2(Math.max(4, ...rows.map((row) => row.firstRepeat.value))));

  const lines = ({ x, y }: Scales): ReactNode =>
    MEASURES.map((measure) => {
      const { color, shape } = STYLES[measure];
      const points = rows
        .filter((row) => row[measure].value > 0)
        .map((row) => `${x(row.n)} ${y(Math.log2(row[measure].value))}`);
      return (
        <g key={measure} fill={color}>
          <polyline points={points.join(' ')} fill="none" stroke={color} strokeWidth={2} />
          {shape !== 'line' &&
            points.map((point) => (
              <g key={point} transform={`translate(${point})`}>
                {shape === 'dot' ? <circle r={2.5} /> : <path d="M0-3.5 3.5 0 0 3.5-3.5 0z" />}
              </g>
            ))}
        </g>
      );
    });

  return (
    <Box title={t('Growth')}>
      <Chart
        description={t(
          'The records of the table on a scale of doublings. At {n, plural, one {# card} other {# cards}} the cycle is {cycle}, the transient {transient} and the first repeat {firstRepeat}.',
          { n: last.n, ...byMeasure((measure) => last[measure].value) },
        )}
        x={{ title: t('cards'), from: 1, to: last.n }}
        y={{
          title: t('moves'),
          from: 0,
          to: doublings,
          ticks: range(0, doublings).filter((power) => power % 2 === 0),
          format: (power) => grouped(2 ** power),
        }}
        height={13}
        marks={lines}
        legend={MEASURES.map((name) => ({ label: MEASURE_CAPTIONS[name](), ...STYLES[name] }))}
      />
    </Box>
  );
}
