import { type ScaleLinear, scaleLinear } from 'd3-scale';
import { type ReactNode, useMemo } from 'react';
import { clamp } from '../core/math';
import { grouped } from '../core/words';
import { Picture, type PictureProps } from './Picture';
import styles from './Picture.module.css';
import type { Size } from './useSize';

export interface Axis {
  title: string;
  /** The first and last whole number, from the left or from the bottom. Each gets a full cell. */
  from: number;
  to: number;
  ticks?: number[];
  format?: (value: number) => string;
}

export interface Scales {
  x: ScaleLinear<number, number>;
  y: ScaleLinear<number, number>;
}

interface ChartProps extends Omit<PictureProps, 'children' | 'onPick'> {
  x: Axis;
  y: Axis;
  cursor?: number;
  onPick?: (x: number) => void;
  /** Keep it stable, and the marks are drawn once rather than at every step. */
  marks: (scales: Scales) => ReactNode;
}

function scaleFor(from: number, to: number, start: number, end: number): Scales['x'] {
  const half = from <= to ? 0.5 : -0.5;
  return scaleLinear([from - half, to + half], [start, end]);
}

const ticksOf = (axis: Axis, scale: Scales['x'], count: number): number[] =>
  axis.ticks ?? scale.ticks(count).filter(Number.isInteger);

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
    () => ({ x: scaleFor(x.from, x.to, left, right), y: scaleFor(y.from, y.to, bottom, top) }),
    [x.from, x.to, y.from, y.to, left, right, top, bottom],
  );
  const drawn = useMemo(() => marks(scales), [marks, scales]);
  const cell = Math.max(4, scales.x(1) - scales.x(0));

  return (
    <>
      {ticksOf(y, scales.y, Math.min(4, (bottom - top) / (2 * em))).map((tick) => (
        <g key={tick} transform={`translate(0 ${scales.y(tick)})`}>
          <line x1={left} x2={right} className={styles.grid} />
          <text x={left - 6} dy="0.35em" textAnchor="end">
            {(y.format ?? grouped)(tick)}
          </text>
        </g>
      ))}
      {ticksOf(x, scales.x, width / (7 * em)).map((tick) => (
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
        {x.title} →
      </text>
      <text
        transform={`translate(${0.8 * em} ${(top + bottom) / 2}) rotate(-90)`}
        textAnchor="middle"
        className={styles.title}
      >
        {y.title}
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

/** A picture with two axes of whole numbers, and a cursor on the x axis. */
export function Chart(props: ChartProps): ReactNode {
  const { x, y, cursor, onPick } = props;
  const across = ({ width, em }: Size): Scales['x'] =>
    scaleFor(x.from, x.to, leftMargin(y, em), width - em);
  return (
    <Picture
      {...props}
      focusX={cursor === undefined ? undefined : (size) => across(size)(cursor)}
      onPick={
        onPick &&
        ((point, size) => onPick(clamp(Math.round(across(size).invert(point.x)), x.from, x.to)))
      }
    >
      {(size) => <Plot {...props} size={size} />}
    </Picture>
  );
}
