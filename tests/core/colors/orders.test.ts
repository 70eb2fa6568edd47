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
function runByHand(order: string) {
  const { orders, measures } = playByHand(Array.from(order));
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
  const graph = wholeMap(Array.from(cards));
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

test('given room, the map of a run has just the orders that end on its cycle', () => {
  for (const deck of decksUpTo(5)) {
    const { decks, cycle } = runByHand(deck.join(''));
    const feeding = ordersByHand(deck.join('')).filter((one) => runByHand(one).cycle === cycle);
    expect(spelled(partialMap(deck, decks.length - 1, Infinity)).sort()).toEqual(feeding.sort());
  }
});

test('short of room, it has the stretch that was asked for, and only orders that lead into it', () => {
  const cards = '01112345326546';
  const graph = partialMap(Array.from(cards), 100, 150);
  expect(graph.size).toBe(150);
  expect(spelled(graph).slice(0, 101)).toEqual(runByHand(cards).decks.slice(0, 101));
  expect([...graph.next.keys()].filter((index) => graph.next[index] === undefined)).toEqual([100]);
});
