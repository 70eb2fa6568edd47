import type { ReactNode } from 'react';
import {
  type Measure,
  MEASURE_NAMES,
  MEASURES,
  type SearchRow,
} from '../../core/colors/search/row';
import { range } from '../../core/math';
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
  const doublings = Math.max(2, Math.ceil(Math.log2(last.firstRepeat.value)));

  const marks = ({ x, y }: Scales): ReactNode =>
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
                {shape === 'dot' ? <circle r={3} /> : <path d="M0-4 4 0 0 4-4 0z" />}
              </g>
            ))}
        </g>
      );
    });

  return (
    <Box title="Growth">
      <Chart
        description={`The records of the table on a scale of doublings. At ${last.n} cards the cycle is ${last.cycle.value}, the transient ${last.transient.value} and the first repeat ${last.firstRepeat.value}.`}
        x={{
          title: 'cards',
          from: 1,
          to: last.n,
          ticks: range(1, last.n).filter((n) => n === 1 || n % 5 === 0),
        }}
        y={{
          title: 'moves',
          from: 0,
          to: doublings,
          ticks: range(0, doublings).filter((power) => power % 2 === 0),
          format: (power) => grouped(2 ** power),
        }}
        height={13}
        marks={marks}
        legend={MEASURES.map((measure) => ({
          label: MEASURE_NAMES[measure].toLowerCase(),
          ...STYLES[measure],
        }))}
      />
    </Box>
  );
}
