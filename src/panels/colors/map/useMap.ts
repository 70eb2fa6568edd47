import { useMemo } from 'react';
import {
  countOrders,
  partialMap,
  type OrderGraph,
  wholeMap,
} from '../../../core/puzzles/colors/orders';
import { type ColorRun, frameAt } from '../../../core/puzzles/colors/run';
import { type Basin, basinsOf, type Branches, branchesOf, coiledBasin } from './basins';

/** Up to the first number of orders, all are drawn. Past it, only some that lead into the run. */
const [MOST_IN_WHOLE, MOST_IN_PART] = [30_000, 1_000];

/** In a partial map, a run with more steps than the first number is drawn 100 steps at a time. */
const [LONGEST_RUN, STRETCH] = [800, 100];

/** In a partial map, a transient with more steps than this is drawn as a spiral. */
const LONGEST_STRAIGHT = 60;

export interface DrawnMap {
  graph: OrderGraph;
  branches: Branches;
  basins: Basin[];
}

export interface RunMap extends DrawnMap {
  /** How many orders the cards have, and whether all are drawn. */
  total: bigint;
  whole: boolean;
  /** The orders of the run that are drawn, from its step `first` on. */
  path: number[];
  first: number;
}

function drawn(graph: OrderGraph, path: number[] = []): DrawnMap {
  const branches = branchesOf(graph);
  const way = path.filter((order) => !graph.cycles[0]?.includes(order));
  const basins =
    way.length > LONGEST_STRAIGHT ? [coiledBasin(graph, branches, way)] : basinsOf(graph, branches);
  return { graph, branches, basins };
}

/** The map of a run's cards. A whole map is reused for another order of the same cards. */
export function useMap(run: ColorRun, step: number): RunMap {
  const { setup, lastStep } = run;
  const { gap } = setup;
  const total = useMemo(() => countOrders(setup.deck), [setup]);
  const whole = total <= MOST_IN_WHOLE;
  const cards = whole ? setup.deck.toSorted().join('\n') : undefined;
  const ofCards = useMemo(
    () => (cards ? drawn(wholeMap({ deck: cards.split('\n'), gap })) : undefined),
    [cards, gap],
  );

  const inStretches = !whole && lastStep > LONGEST_RUN;
  const first = inStretches ? Math.min(step - (step % STRETCH), lastStep - STRETCH) : 0;
  const moves = inStretches ? STRETCH : lastStep;
  return useMemo(() => {
    const { deck } = frameAt(run, first);
    const graph = ofCards?.graph ?? partialMap({ deck, gap }, moves, MOST_IN_PART);
    const path: number[] = [];
    let order = graph.indexOf(deck);
    for (; order !== undefined && path.length <= moves; order = graph.next[order]) path.push(order);
    return { ...(ofCards ?? drawn(graph, path)), total, whole, path, first };
  }, [run, gap, ofCards, total, whole, first, moves]);
}
