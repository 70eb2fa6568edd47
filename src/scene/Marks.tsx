import { memo, type ReactNode, type SVGProps } from 'react';
import { clamp } from '../core/math';
import { isolated } from '../core/messages/t';
import type { Size } from './geometry';
import type { Arrow, Mark, Shape } from './scene';
import { textWidth } from './text';

const SHAPES: Record<Shape['kind'], SVGProps<SVGRectElement>> = {
  slot: { fill: 'none', stroke: 'var(--move)', strokeWidth: 2, strokeDasharray: '6 4' },
  cell: { fill: 'var(--table)', stroke: 'var(--edge)', strokeDasharray: '3 3' },
  frame: { fill: 'none', stroke: 'var(--move)', strokeWidth: 2.5 },
  pile: { fill: 'var(--card)', stroke: 'var(--card-ink)' },
  bar: { fill: 'var(--move)' },
  tile: { fill: 'var(--surface)' },
  'lit-tile': { fill: 'var(--move)' },
  row: { fill: 'var(--surface)' },
  'lit-row': { fill: 'var(--highlight)', stroke: 'var(--move)' },
  table: { fill: 'var(--table-top)', stroke: 'var(--table-edge)', strokeWidth: 2 },
  backdrop: { fill: 'var(--other-table)', rx: 0 },
};

function drawArrow({ kind, points }: Arrow, em: number): ReactNode {
  const dotted = kind === 'arrow';
  const color = dotted ? 'var(--move)' : 'var(--action)';
  const [before, tip] = [points[points.length - 3], points[points.length - 1]];
  const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return (
    <g data-arrow={dotted ? 'move' : 'direction'}>
      <polyline
        points={points.map(({ x, y }) => `${x},${y}`).join(' ')}
        fill="none"
        stroke={color}
        strokeWidth={em * (dotted ? 0.19 : 0.14)}
        strokeDasharray={dotted ? `${0.2 * em} ${0.42 * em}` : undefined}
        strokeLinecap="round"
      />
      <path
        d="M-.6-.5.4 0-.6.5z"
        fill={color}
        transform={`translate(${tip.x} ${tip.y}) rotate(${angle}) scale(${em * (dotted ? 0.85 : 0.63)})`}
      />
    </g>
  );
}

function draw(mark: Mark, em: number, stageWidth: number): ReactNode {
  if ('points' in mark) return drawArrow(mark, em);
  if (mark.kind === 'caption') {
    const { x, y, anchor = 'middle', tone = 'muted', silent, text } = mark;
    // A long translation gets smaller type, and does not run off the stage.
    const room = { start: stageWidth - x, middle: 2 * Math.min(x, stageWidth - x), end: x }[anchor];
    const size = clamp(room / textWidth(text), 1, mark.size);
    return (
      <text
        x={x}
        y={y + size * 0.35}
        fontSize={size}
        textAnchor={anchor}
        fill={`var(--${tone})`}
        aria-hidden={silent}
      >
        {isolated(text)}
      </text>
    );
  }
  const { kind, x, y, width, height } = mark;
  const corners =
    kind === 'table' ? { rx: width / 2, ry: height / 2 } : { rx: Math.min(0.4 * em, width / 4) };
  return (
    <rect
      x={x - width / 2}
      y={y - height / 2}
      {...{ width, height, ...corners, ...SHAPES[kind] }}
      data-mark={kind}
    />
  );
}

/** The marks stand still while pieces fly, so they are drawn once for each step. */
export const Marks = memo(function Marks({
  marks,
  em,
  width,
}: { marks: Mark[] } & Size): ReactNode {
  return marks.map((mark, index) => <g key={index}>{draw(mark, em, width)}</g>);
});
