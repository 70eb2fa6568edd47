import { ticks as roundValues } from 'd3-array';
import { memo, type MouseEvent, type ReactNode, useMemo } from 'react';
import { clamp } from '../core/math';
import { isolated } from '../core/messages/t';
import { grouped } from '../core/words';
import type { Size } from '../scene/geometry';
import styles from './Chart.module.css';
import { useSize } from './useSize';

export interface LegendEntry {
  label: string;
  color: string;
  shape?: 'dot' | 'diamond' | 'frame' | 'line';
}

interface Axis {
  title: string;
  /** The first and last whole number, from the left or from the bottom. Each gets a full cell. */
  from: number;
  to: number;
  ticks?: number[];
  format?: (value: number) => string;
}

/** Where a value lies on each axis, and the edges of the plot. */
export interface Scales {
  x: (value: number) => number;
  y: (value: number) => number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

interface ChartProps {
  /** What the chart shows, for someone who cannot see it. */
  description: string;
  /** In rem. A chart takes the width that it is given, and never scrolls. */
  height?: number;
  maxWidth?: number;
  legend: LegendEntry[];
  x: Axis;
  y: Axis;
  cursor?: number;
  onPick?: (x: number) => void;
  /** Keep it stable, and the marks are drawn once rather than at every step. */
  marks: (scales: Scales) => ReactNode;
}

function scaleFor(from: number, to: number, start: number, end: number): Scales['x'] {
  const cell = (end - start) / (Math.abs(to - from) + 1);
  return (value) => start + cell * (0.5 + (value - from) * (from <= to ? 1 : -1));
}

const ticksOf = ({ ticks, from, to }: Axis, count: number): number[] =>
  ticks ?? roundValues(from, to, count).filter(Number.isInteger);

/** The ticks whose labels keep clear of the one after them. */
function uncrowded(
  ticks: number[],
  { format = grouped }: Axis,
  scale: Scales['x'],
  em: number,
): number[] {
  const kept: number[] = [];
  for (const tick of ticks.toReversed()) {
    const room = kept.length > 0 ? scale(kept[0]) - scale(tick) : Infinity;
    if (room > em * (0.3 + 0.25 * format(tick).length + 0.35 * format(kept[0] ?? tick).length))
      kept.unshift(tick);
  }
  return kept;
}

/** The room left of the plot: the title, then the widest tick label. */
const leftMargin = ({ from, to, format = grouped }: Axis, em: number): number =>
  em * (2 + 0.45 * Math.max(2, format(from).length, format(to).length));

function Plot({
  x,
  y,
  cursor,
  marks,
  size: { width, height, em },
}: ChartProps & { size: Size }): ReactNode {
  const [left, right, top, bottom] = [leftMargin(y, em), width - em, em / 2, height - 2.4 * em];
  const scales = useMemo(
    () => ({
      x: scaleFor(x.from, x.to, left, right),
      y: scaleFor(y.from, y.to, bottom, top),
      left,
      right,
      top,
      bottom,
    }),
    [x.from, x.to, y.from, y.to, left, right, top, bottom],
  );
  const drawn = useMemo(() => marks(scales), [marks, scales]);
  const cell = Math.max(4, scales.x(1) - scales.x(0));

  return (
    <>
      {ticksOf(y, Math.min(4, (bottom - top) / (2 * em))).map((tick) => (
        <g key={tick} transform={`translate(0 ${scales.y(tick)})`}>
          <line x1={left} x2={right} className={styles.grid} />
          <text x={left - 6} dy="0.35em" textAnchor="end">
            {(y.format ?? grouped)(tick)}
          </text>
        </g>
      ))}
      {uncrowded(ticksOf(x, Math.max(3, width / (7 * em))), x, scales.x, em).map((tick) => (
        <text
          key={tick}
          x={scales.x(tick)}
          y={bottom + em}
          textAnchor={scales.x(tick) > right - em ? 'end' : 'middle'}
        >
          {(x.format ?? grouped)(tick)}
        </text>
      ))}
      <text x={left} y={height - em / 4} className={styles.title}>
        {`${isolated(x.title)} →`}
      </text>
      <text
        transform={`translate(${0.8 * em} ${(top + bottom) / 2}) rotate(-90)`}
        textAnchor="middle"
        className={styles.title}
      >
        {isolated(y.title)}
      </text>
      {drawn}
      {cursor !== undefined && (
        <rect
          x={scales.x(cursor) - cell / 2}
          y={top - 3}
          width={cell}
          height={bottom - top + 6}
          rx={3}
          className={styles.cursor}
        />
      )}
    </>
  );
}

export const Legend = memo(({ entries }: { entries: LegendEntry[] }): ReactNode => (
  <p className={styles.legend}>
    {entries.map(({ label, color, shape }) => (
      <span key={label}>
        <i data-shape={shape} style={{ color }} />
        <span>{`${label} `}</span>
      </span>
    ))}
  </p>
));

/** Two axes of whole numbers and a cursor, drawn at their real size so that text never shrinks. */
export function Chart(props: ChartProps): ReactNode {
  const { description, height = 12, maxWidth, legend, x, y, onPick } = props;
  const [measure, size] = useSize();

  function pick({ clientX, currentTarget }: MouseEvent): void {
    if (!size) return;
    const left = leftMargin(y, size.em);
    const pixel = clientX - currentTarget.getBoundingClientRect().left;
    const cells = ((pixel - left) / (size.width - size.em - left)) * (x.to - x.from + 1);
    onPick?.(clamp(x.from + Math.floor(cells), x.from, x.to));
  }

  return (
    <div>
      <div
        ref={measure}
        dir="ltr"
        style={{
          height: `var(--picture-height, ${height}rem)`,
          maxWidth: maxWidth && `${maxWidth}rem`,
        }}
      >
        {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/prefer-tag-over-role -- A click only moves the timeline, which the keys do too; and an img cannot hold a drawing. */}
        <svg
          role="img"
          aria-label={description}
          className={styles.picture}
          cursor={onPick && 'pointer'}
          onClick={pick}
        >
          {size && <Plot {...props} size={size} />}
        </svg>
      </div>
      <Legend entries={legend} />
    </div>
  );
}
