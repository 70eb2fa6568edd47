import type { ReactNode } from 'react';
import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import { formula, FORMULA_FROM } from '../../core/search/bestKnown';
import { MEASURE_CAPTIONS } from '../../core/search/measureNames';
import { type Measure, MEASURES, type SearchRow } from '../../core/search/row';
import { grouped, sentences } from '../../core/words';
import { Chart, type Scales } from '../../ui/Chart';
import { Box } from '../../ui/layout';

const STYLES = {
  cycle: { color: 'var(--action)', shape: 'dot' },
  transient: { color: 'var(--move)', shape: 'diamond' },
  firstRepeat: { color: 'var(--info)', shape: 'line' },
} as const satisfies Record<Measure, object>;

/** Far enough to see the formula go on, and near enough to see it meet the exact records. */
const FORMULA_TO = 30;

const formulaLines = ({ x, y }: Scales): ReactNode =>
  (['transient', 'firstRepeat'] as const).map((measure) => (
    <polyline
      key={measure}
      points={range(FORMULA_FROM, FORMULA_TO)
        .map((n) => `${x(n)} ${y(Math.log2(Number(formula(n)[measure])))}`)
        .join(' ')}
      fill="none"
      stroke="var(--ink)"
      strokeWidth={1.25}
      strokeDasharray="2 2"
    />
  ));

const FORMULA_STYLE = { color: 'var(--ink)', shape: 'dashed' } as const;

/** The three records against the number of cards, on a scale of doublings. */
export function Growth({
  rows,
  withFormula,
}: {
  rows: SearchRow[];
  withFormula: boolean;
}): ReactNode {
  const last = rows.at(-1);
  if (!last) return null;
  const mostCards = withFormula ? FORMULA_TO : last.n;
  const mostMoves = withFormula ? Number(formula(FORMULA_TO).firstRepeat) : last.firstRepeat.value;
  const doublings = Math.max(2, Math.ceil(Math.log2(mostMoves)));
  const description = sentences(
    t(
      'The records of the table on a scale of doublings. At {n, plural, one {# card} other {# cards}} the cycle is {cycle}, the transient {transient} and the first repeat {firstRepeat}.',
      {
        n: last.n,
        cycle: last.cycle.value,
        transient: last.transient.value,
        firstRepeat: last.firstRepeat.value,
      },
    ),
    withFormula &&
      t(
        'Dotted lines show the conjectured formula from {first} to {last, plural, one {# card} other {# cards}}.',
        { first: FORMULA_FROM, last: FORMULA_TO },
      ),
  );

  const recordLines = ({ x, y }: Scales): ReactNode =>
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
        description={description}
        x={{
          title: t('cards'),
          from: 1,
          to: mostCards,
          ticks: range(1, mostCards).filter((n) => n === 1 || n % 5 === 0),
        }}
        y={{
          title: t('moves'),
          from: 0,
          to: doublings,
          ticks: range(0, doublings).filter((power) => power % 2 === 0),
          format: (power) => grouped(2 ** power),
        }}
        height={withFormula ? 17 : 13}
        marks={(scales) => (
          <>
            {recordLines(scales)}
            {withFormula && formulaLines(scales)}
          </>
        )}
        legend={[
          ...MEASURES.map((measure) => ({
            label: MEASURE_CAPTIONS[measure](),
            ...STYLES[measure],
          })),
          ...(withFormula ? [{ label: t('formula, not proved'), ...FORMULA_STYLE }] : []),
        ]}
      />
    </Box>
  );
}
