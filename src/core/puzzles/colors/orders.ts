/** The orders in which a deck's cards can lie, and which follows which. Colors are never renamed. */
import { range } from '../../math';
import type { Deck } from './deck';
import { landing } from './rules';
import type { ColorSetup } from './run';

/** A deck with one character for each card, which is quick to cut, compare and look up. */
type Order = string;

/** A graph of orders, each known by its index. */
export interface OrderGraph {
  size: number;
  deckAt: (index: number) => Deck;
  indexOf: (deck: Deck) => number | undefined;
  /** The order that follows each one, unless that is left out. */
  next: (number | undefined)[];
  /** The orders of each cycle, as they follow one another. */
  cycles: number[][];
}

export function countOrders(deck: Deck): bigint {
  // Each further card can go in any place, but cards of one color look the same.
  return deck.reduce((count, color, index) => {
    const alike = deck.slice(0, index + 1).filter((other) => other === color).length;
    return (count * BigInt(index + 1)) / BigInt(alike);
  }, 1n);
}

const colorsOf = (deck: Deck): Deck => [...new Set(deck)].sort();

const encode = (deck: Deck, colors: Deck): Order =>
  String.fromCharCode(...deck.map((color) => colors.indexOf(color)));

function following(order: Order, gap: number): Order {
  const cut = landing(order, gap) + 1;
  return order.slice(1, cut) + order[0] + order.slice(cut);
}

/** A played card lands last, or `gap` cards past either the top or another of its color. */
const leadingTo = (order: Order, gap: number): Order[] =>
  range(1, order.length - 1)
    .filter((at) => at === gap || at === order.length - 1 || order[at] === order[at - gap - 1])
    .map((at) => order[at] + order.slice(0, at) + order.slice(at + 1))
    .filter((earlier) => following(earlier, gap) === order);

/** The next order in the dictionary, if there is one. */
function successor(order: Order): Order | undefined {
  let rise = order.length - 2;
  while (rise >= 0 && order[rise] >= order[rise + 1]) rise--;
  if (rise < 0) return undefined;
  const tail = order
    .slice(rise + 1)
    .split('')
    .reverse();
  const larger = tail.findIndex((card) => card > order[rise]);
  return order.slice(0, rise) + tail[larger] + tail.with(larger, order[rise]).join('');
}

function cyclesIn(next: OrderGraph['next']): number[][] {
  const reachedFrom: (number | undefined)[] = next.map(() => undefined);
  return next.flatMap((_, start) => {
    const path: number[] = [];
    let at: number | undefined = start;
    for (; at !== undefined && reachedFrom[at] === undefined; at = next[at]) {
      reachedFrom[at] = start;
      path.push(at);
    }
    // A path that meets itself has found a new cycle.
    return at !== undefined && reachedFrom[at] === start ? [path.slice(path.indexOf(at))] : [];
  });
}

function graphOf(orders: Order[], colors: Deck, gap: number): OrderGraph {
  const indexes = new Map(orders.map((order, index) => [order, index]));
  const next = orders.map((order) => indexes.get(following(order, gap)));
  return {
    size: orders.length,
    deckAt: (index) => Array.from(orders[index], (card) => colors[card.charCodeAt(0)]),
    indexOf: (deck) => indexes.get(encode(deck, colors)),
    next,
    cycles: cyclesIn(next),
  };
}

/** Every order of a deck's cards. The result is the same whichever of them the deck is in. */
export function wholeMap({ deck, gap }: ColorSetup): OrderGraph {
  const colors = colorsOf(deck);
  const orders: Order[] = [];
  let order: Order | undefined = encode(deck.toSorted(), colors);
  for (; order !== undefined; order = successor(order)) orders.push(order);
  return graphOf(orders, colors, gap);
}

/** The orders of a deck's first moves, then those that lead into them, up to `most` in all. */
export function partialMap({ deck, gap }: ColorSetup, moves: number, most: number): OrderGraph {
  const colors = colorsOf(deck);
  const played = [encode(deck, colors)];
  while (played.length <= moves) played.push(following(played[played.length - 1], gap));
  const orders = new Set(played);
  // A set's loop also visits what is added on the way.
  for (const order of orders) {
    if (orders.size >= most) break;
    for (const earlier of leadingTo(order, gap)) if (orders.size < most) orders.add(earlier);
  }
  return graphOf([...orders], colors, gap);
}
