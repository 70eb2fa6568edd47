import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/math';
import { measure } from '../../../src/core/puzzles/colors/rules';
import { Memo } from '../../../src/core/search/memo';
import {
  decide,
  type PartialDeck,
  smallestDeck,
  undecidedDeck,
} from '../../../src/core/search/partialDeck';
import { type Branch, Tree } from '../../../src/core/search/tree';
import { allDecks } from './decks';

interface Leaf {
  branch: Branch;
  start: PartialDeck;
  moves: number;
}

const grow = (n: number, gap = 1, positions = 3000) =>
  new Tree(n, gap, new Memo(positions), () => {});

function leavesOf(
  tree: Tree,
  branch = tree.root,
  start = undecidedDeck(tree.n),
  moves = 0,
): Leaf[] {
  if (branch.isLeaf()) return [{ branch, start, moves }];
  return tree
    .branchesOf(branch)
    .flatMap((next, index) => leavesOf(tree, next, decide(start, index), moves + next.moves));
}

const fits = (deck: number[], start: PartialDeck) =>
  start.every((last, place) => last === undefined || last === deck.lastIndexOf(deck[place]));

const CASES = [...range(1, 8).map((n) => [n, 1]), ...[0, 2, 3, 4].map((gap) => [7, gap])];

describe.each(CASES)('the branches for %i cards at a gap of %i', (n, gap) => {
  const leaves = leavesOf(grow(n, gap));
  const decks = allDecks(n);

  test('cover each deck exactly once', () => {
    for (const deck of decks) {
      expect(leaves.filter(({ start }) => fits(deck, start))).toHaveLength(1);
    }
  });

  test('end in leaves whose decks all score alike, within the bounds', () => {
    for (const { branch, start, moves } of leaves) {
      const [first, ...others] = decks.filter((deck) => fits(deck, start));
      const measures = measure(first, 1000, gap);
      expect(smallestDeck(start)).toEqual(first);
      expect(measures?.cycle).toBe(branch.bounds.cycle);
      expect(measures?.transient).toBeLessThanOrEqual(moves + branch.bounds.transient);
      expect(measures?.firstRepeat).toBeLessThanOrEqual(moves + branch.bounds.firstRepeat);
      for (const deck of others) expect(measure(deck, 1000, gap)).toEqual(measures);
    }
  });
});

test('a bound can pass the record, which for 9 cards is 44', () => {
  expect(grow(9).root.bounds.transient).toBe(46);
});

test('a table that is too small is an error, not a wrong answer', () => {
  expect(() => grow(9, 1, 100)).toThrow(/more positions than its table can hold/);
});
