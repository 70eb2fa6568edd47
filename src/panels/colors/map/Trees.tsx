import { memo, type ReactNode } from 'react';
import { range } from '../../../core/math';
import type { Point } from '../../../scene/geometry';
import type { Placed } from './place';
import type { DrawnMap } from './useMap';

/** An element for each order would be slow, and so would one path for them all. */
const ORDERS_IN_A_PATH = 400;

const rounded = (value: number): number => Math.round(value * 10) / 10;

const at = ({ x, y }: Point): string => `${rounded(x)} ${rounded(y)}`;

/** With round caps, a line of no length is a dot. */
const dotsAt = (orders: number[], points: Point[]): string =>
  orders.map((order) => `M${at(points[order])}h0`).join('');

const batchesOf = (orders: number[]): number[][] =>
  range(0, Math.ceil(orders.length / ORDERS_IN_A_PATH) - 1).map((index) =>
    orders.slice(index * ORDERS_IN_A_PATH, (index + 1) * ORDERS_IN_A_PATH),
  );

/** Every order, joined to the one that follows it. It is drawn once, whatever the run does. */
export const Trees = memo(function Trees({
  graph,
  branches,
  basins,
  placed: { points, rings, dot },
}: DrawnMap & { placed: Placed }): ReactNode {
  const linesTo = (order: number): string =>
    branches[order].map((from) => `M${at(points[from])}L${at(points[order])}`).join('');
  return (
    <g fill="none" strokeLinecap="round">
      {batchesOf(basins.flatMap(({ orders }) => orders)).map((orders, index) => (
        <g key={index} stroke="var(--soft)">
          <path d={orders.map(linesTo).join('')} strokeWidth={Math.max(0.6, 0.4 * dot)} />
          <path d={dotsAt(orders, points)} strokeWidth={2 * dot} />
        </g>
      ))}
      <g stroke="var(--action)">
        {batchesOf([...rings.keys()]).map((batch, index) => (
          <path
            key={index}
            strokeWidth={0.7 * dot}
            d={batch
              .map((ring) => {
                const { x, y, width, height } = rings[ring];
                const arc = `A${at({ x: width / 2, y: height / 2 })} 0 0 1 `;
                const [west, east] = [at({ x: x - width / 2, y }), at({ x: x + width / 2, y })];
                return `M${west}${arc}${east}${arc}${west}`;
              })
              .join('')}
          />
        ))}
        {batchesOf(graph.cycles.flat()).map((orders, index) => (
          <path key={index} d={dotsAt(orders, points)} strokeWidth={2 * dot} />
        ))}
      </g>
    </g>
  );
});

/** A run's orders, with a line for its first `moves`. Any later ones lie on a ring that is drawn. */
export function RunPath({
  path,
  moves,
  placed: { points, dot },
}: {
  path: number[];
  moves: number;
  placed: Placed;
}): ReactNode {
  const way = path.slice(0, moves + 1).map((order) => at(points[order]));
  return (
    <g fill="none" stroke="var(--move)" strokeLinecap="round" strokeLinejoin="round">
      <path d={`M${way.join('L')}`} strokeWidth={Math.max(1.5, 0.8 * dot)} />
      <path d={dotsAt(path, points)} strokeWidth={Math.max(3, 2.1 * dot)} />
    </g>
  );
}
