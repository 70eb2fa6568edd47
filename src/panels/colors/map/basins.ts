import { max, sum } from 'd3-array';
import type { OrderGraph } from '../../../core/puzzles/colors/orders';
import { onOval, type Point } from '../../../scene/geometry';

/** A cycle with the orders that run into it, drawn about the origin. Dots are about 1 apart. */
export interface Basin {
  /** Branch by branch, starting on the cycle. */
  orders: number[];
  /** Where each of those lies. */
  points: Point[];
  /** The radius of the cycle, or 0 if the drawn orders stop short of it. */
  ring: number;
}

/** For each order, those that lead to it from off the cycles. */
export type Branches = number[][];

/** An order in a row of trees: its moves from a root, and how far along the row it is, up to 1. */
interface Node {
  order: number;
  depth: number;
  along: number;
}

/** The share of a turn that an order's branches may fill. More would make lines cross the cycle. */
const WIDEST_FAN = 0.42;

const polar = (radius: number, turn: number): Point =>
  onOval({ x: 0, y: 0 }, { x: radius, y: radius }, turn);

export function branchesOf({ next, cycles }: OrderGraph): Branches {
  const onCycle = new Set(cycles.flat());
  const branches = next.map((): number[] => []);
  next.forEach((to, from) => to !== undefined && !onCycle.has(from) && branches[to].push(from));
  return branches;
}

/** Lays trees out side by side. Each order's share of the width follows its number of leaves. */
function rowOf(roots: number[], branches: Branches, widest = 1): { nodes: Node[]; leaves: number } {
  const leaves = new Map<number, number>();
  function leavesOn(order: number): number {
    const count = leaves.get(order) ?? Math.max(1, sum(branches[order], leavesOn));
    leaves.set(order, count);
    return count;
  }
  const nodes: Node[] = [];

  function spread(orders: number[], depth: number, from: number, width: number): void {
    const perLeaf = width / sum(orders, leavesOn);
    let edge = from;
    for (const order of orders) {
      const own = perLeaf * leavesOn(order);
      const fan = Math.min(own, widest);
      nodes.push({ order, depth, along: edge + own / 2 });
      spread(branches[order], depth + 1, edge + (own - fan) / 2, fan);
      edge += own;
    }
  }
  spread(roots, 0, 0, 1);
  return { nodes, leaves: sum(roots, leavesOn) };
}

/** Bends the row round a ring, with a circle for each depth that has room for its orders. */
function roundBasin(roots: number[], branches: Branches, ring: number): Basin {
  const { nodes } = rowOf(roots, branches, ring > 0 ? WIDEST_FAN : 1);
  const counts: number[] = [];
  for (const { depth } of nodes) counts[depth] = (counts[depth] ?? 0) + 1;
  let [radius, area] = [ring - 1, Math.PI * ring ** 2];
  const radii = counts.map((count, depth) => {
    if (depth > 0) area += 3 * count;
    return (radius = Math.max(radius + 1, Math.sqrt(area / Math.PI)));
  });
  return {
    orders: nodes.map(({ order }) => order),
    points: nodes.map(({ depth, along }) => polar(radii[depth], along - nodes[0].along)),
    ring,
  };
}

const cycleBasin = (cycle: number[], branches: Branches): Basin =>
  roundBasin(cycle, branches, Math.max(0.7, cycle.length / 6));

/** The graph's basins. Each order lies further out than the one that it leads to. */
export function basinsOf({ cycles, next }: OrderGraph, branches: Branches): Basin[] {
  const ends = next.flatMap((to, order) => (to === undefined ? order : []));
  return [
    ...cycles.map((cycle) => cycleBasin(cycle, branches)),
    ...ends.map((order) => roundBasin([order], branches, 0)),
  ];
}

/** The one basin of a run whose `way` to its cycle is so long that it is wound into a spiral. */
export function coiledBasin({ cycles, next }: OrderGraph, all: Branches, way: number[]): Basin {
  const onWay = new Set(way);
  const branches = all.map((orders) => orders.filter((order) => !onWay.has(order)));
  const [cycle = []] = cycles;
  const entry = cycle.findIndex((order) => order === next[way[way.length - 1]]);
  const core: Basin =
    entry < 0
      ? { orders: [], points: [], ring: 0 }
      : cycleBasin([...cycle.slice(entry), ...cycle.slice(0, entry)], branches);

  const { nodes, leaves } = rowOf(way.toReversed(), branches);
  const betweenTurns = (max(nodes, ({ depth }) => depth) ?? 0) + 1.5;
  // The first turn clears the cycle's trees, and is wide enough that a step is no sharp corner.
  const reach = max(core.points, ({ x, y }) => Math.hypot(x, y)) ?? 0;
  const inner = Math.max(reach + 1.5, (2 * leaves) / way.length);
  const points = nodes.map(({ depth, along }) => {
    // The area inside a spiral grows evenly with its length.
    const radius = Math.sqrt(inner ** 2 + (along * leaves * betweenTurns) / Math.PI);
    return polar(radius + depth, (radius - inner) / betweenTurns);
  });
  return {
    orders: [...core.orders, ...nodes.map(({ order }) => order)],
    points: [...core.points, ...points],
    ring: core.ring,
  };
}
