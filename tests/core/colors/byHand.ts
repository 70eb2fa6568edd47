/** The rule once more, sharing no code with the product. */
import { range } from '../../../src/core/math';
import { allDecks } from '../search/decks';

export const decksUpTo = (most: number) =>
  range(1, most).flatMap((n) => allDecks(n).map((deck) => deck.map(String)));

/** Moves the top card of an order, whose cards are indexes into `colors`. */
export function moveByHand(order, colors, gap = 1) {
  const cut = order.findLastIndex((card) => colors[card] === colors[order[0]]) + 1 + gap;
  return [...order.slice(1, cut), order[0], ...order.slice(cut)];
}

/** Plays to the first repeat, remembering every deck. */
export function playByHand(colors, gap = 1) {
  const seen = new Map();
  const orders = [[...colors.keys()]];
  for (;;) {
    const deck = orders
      .at(-1)
      .map((card) => colors[card])
      .join();
    if (seen.has(deck)) {
      const [transient, firstRepeat] = [seen.get(deck), seen.size];
      return { orders, measures: { transient, cycle: firstRepeat - transient, firstRepeat } };
    }
    seen.set(deck, seen.size);
    orders.push(moveByHand(orders.at(-1), colors, gap));
  }
}
