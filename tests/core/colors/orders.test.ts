import { expect, test } from 'vitest';
import { range } from '../../../src/core/math';
import { countOrders, partialMap, wholeMap } from '../../../src/core/puzzles/colors/orders';
import { decksUpTo, moveByHand, playByHand } from './byHand';

const after = (deck) => moveByHand([...deck.keys()], deck).map((card) => deck[card]);
const spelled = (graph): string[] =>
  range(0, graph.size - 1).map((index) => graph.deckAt(index).join(''));

const ordersByHand = (cards: string): string[] =>
  cards === ''
    ? ['']
    : [...new Set(cards)].flatMap((top) =>
        ordersByHand(cards.replace(top, '')).map((rest) => top + rest),
      );

/** The decks that a deck plays through, and those of its cycle. */
function runByHand(order: string, gap = 1) {
  const { orders, measures } = playByHand(Array.from(order), gap);
  const decks = orders.map((cards) => cards.map((card) => order[card]).join(''));
  return {
    decks,
    cycle: decks
      .slice(measures.transient + 1)
      .sort()
      .join(),
  };
}

test.each([
  ['0', 1, 1],
  ['01', 2, 1],
  ['011023', 180, 10],
  ['0120323', 630, 18],
  ['012110234', 15_120, 238],
])('the map of %s has the %i orders and %i cycles of plain play', (cards, size, cycles) => {
  const graph = wholeMap({ deck: Array.from(cards), gap: 1 });
  const [orders, byHand] = [spelled(graph), ordersByHand(cards)];
  expect([graph.size, graph.cycles.length]).toEqual([size, cycles]);
  expect(countOrders(Array.from(cards))).toBe(BigInt(size));
  expect(new Set(orders)).toEqual(new Set(byHand));
  expect(graph.next.map((index) => orders[index])).toEqual(
    orders.map((order) => after(Array.from(order)).join('')),
  );
  const found = graph.cycles.map((cycle: number[]) =>
    cycle
      .map((index) => orders[index])
      .sort()
      .join(),
  );
  expect(new Set(found)).toEqual(new Set(byHand.map((order) => runByHand(order).cycle)));
});

test.each([0, 2, 3, 4])('with a gap of %i, each order leads to that of plain play', (gap) => {
  const graph = wholeMap({ deck: Array.from('0111223'), gap });
  const orders = spelled(graph);
  expect(graph.next.map((index) => orders[index])).toEqual(
    orders.map((order) => runByHand(order, gap).decks[1]),
  );
});

test.each([0, 1, 2, 3, 4])(
  'given room, a run’s map at a gap of %i has just the orders that end on its cycle',
  (gap) => {
    for (const deck of decksUpTo(5)) {
      const { decks, cycle } = runByHand(deck.join(''), gap);
      const feeding = ordersByHand(deck.join('')).filter(
        (one) => runByHand(one, gap).cycle === cycle,
      );
      expect(spelled(partialMap({ deck, gap }, decks.length - 1, Infinity)).sort()).toEqual(
        feeding.sort(),
      );
    }
  },
);

test('short of room, it has the stretch that was asked for, and only orders that lead into it', () => {
  const cards = '01112345326546';
  const graph = partialMap({ deck: Array.from(cards), gap: 1 }, 100, 150);
  expect(graph.size).toBe(150);
  expect(spelled(graph).slice(0, 101)).toEqual(runByHand(cards).decks.slice(0, 101));
  expect([...graph.next.keys()].filter((index) => graph.next[index] === undefined)).toEqual([100]);
});
