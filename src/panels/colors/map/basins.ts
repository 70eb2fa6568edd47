import type { OrderGraph } from '../../../core/colors/orders';
import { onOval, type Point } from '../../../scene/geometry';

/** A cycle with all the orders that run into it, drawn about the origin. Dots are about 1 apart. */
export interface Basin {
  /** Branch by branch, starting on the cycle. */
  orders: number[];
  /** Where each of those lies. */
  points: Point[];
  /** The radius of the cycle, or 0 if the drawn orders stop short of it. */
  ring: number;
}

const ORIGIN = { x: 0, y: 0 };

/** The share of a turn that an order's branches may fill. More would make lines cross the cycle. */
const WIDEST_FAN = 0.42;

/** For each order, those that lead to it from off the cycles. */
export function branchesOf({ next, cycles }: OrderGraph): number[][] {
  const onCycle = new Set(cycles.flat());
  const branches = next.map((): number[] => []);
  next.forEach((to, from) => to !== undefined && !onCycle.has(from) && branches[to].push(from));
  return branches;
}

/** A circle for each distance from the roots, wide enough for the orders on it and inside it. */
function radiiOf(levels: number[][], ring: number): number[] {
  let [radius, area] = [ring - 1, Math.PI * ring ** 2];
  return levels.map(({ length }, depth) => {
    if (depth > 0) area += 3 * length;
    return (radius = Math.max(radius + 1, Math.sqrt(area / Math.PI)));
  });
}

/** The graph's basins. Each order lies further out than the one it leads to, in a wedge of its own. */
export function basinsOf(graph: OrderGraph, branches: number[][]): Basin[] {
  const tips = new Uint32Array(graph.size);
  const tipsOf = (orders: number[]): number => orders.reduce((sum, one) => sum + tips[one], 0);

  function basin(roots: number[], ring: number): Basin {
    const levels: number[][] = [];
    for (let level = roots; level.length > 0; level = level.flatMap((one) => branches[one]))
      levels.push(level);
    for (const level of levels.toReversed())
      for (const order of level) tips[order] = tipsOf(branches[order]) || 1;
    const radii = radiiOf(levels, ring);
    const drawn: Basin = { orders: [], points: [], ring };

    /** Shares out a wedge, which is measured in turns, by the tips of each order's branches. */
    function spread(orders: number[], depth: number, from: number, wedge: number): void {
      const perTip = wedge / tipsOf(orders);
      const radius = { x: radii[depth], y: radii[depth] };
      let edge = from;
      for (const order of orders) {
        const own = perTip * tips[order];
        const fan = ring > 0 ? Math.min(own, WIDEST_FAN) : own;
        drawn.orders.push(order);
        drawn.points.push(onOval(ORIGIN, radius, edge + own / 2));
        if (branches[order].length > 0)
          spread(branches[order], depth + 1, edge + (own - fan) / 2, fan);
        edge += own;
      }
    }
    spread(roots, 0, -tips[roots[0]] / tipsOf(roots) / 2, 1);
    return drawn;
  }

  const ends = graph.next.flatMap((to, order) => (to === undefined ? order : []));
  return [
    ...graph.cycles.map((cycle) => basin(cycle, Math.max(0.7, cycle.length / 6))),
    ...ends.map((order) => basin([order], 0)),
  ];
}
