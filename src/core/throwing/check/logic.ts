import { type Format, withCard } from '../judge';
import type { Letter } from '../pattern';
import type { ThrowSetup } from '../run';

/** A fault of logic. It deals another deck, or changes the cards that come out. */
export interface LogicFault {
  name: string;
  cause: string;
  deck?(deck: ThrowSetup): ThrowSetup;
  cards?(cards: Int32Array, n: number): Int32Array;
}

/** Swaps the two moves of a pattern that starts with the given one. */
const swapAfter =
  (first: Letter) =>
  (deck: ThrowSetup): ThrowSetup =>
    deck.pattern.length === 2 && deck.pattern[0].letter === first
      ? { ...deck, pattern: deck.pattern.toReversed() }
      : deck;

const FAULTS: LogicFault[] = [
  {
    name: 'moves-swapped',
    cause: 'it moves a card under before it throws one',
    deck: swapAfter('D'),
  },
  {
    name: 'moves-swapped',
    cause: 'it throws a card before it moves one under',
    deck: swapAfter('U'),
  },
  {
    name: 'never-under',
    cause: 'it never moves a card under',
    deck: (deck) => ({ ...deck, pattern: [{ letter: 'D', count: 1 }] }),
  },
  {
    name: 'deck-one-short',
    cause: 'its deck is one card short',
    deck: (deck) => ({ ...deck, n: deck.n - 1 }),
  },
  {
    name: 'deck-one-long',
    cause: 'its deck has one card too many',
    deck: (deck) => ({ ...deck, n: deck.n + 1 }),
  },
  {
    name: 'deck-upside-down',
    cause: 'its deck is upside down, with card 1 at the bottom',
    cards: (cards, n) => cards.map((card) => n + 1 - card),
  },
  {
    name: 'cards-from-zero',
    cause: 'its cards are numbered from 0',
    cards: (cards) => cards.map((card) => card - 1),
  },
  {
    name: 'last-card-thrown',
    cause: 'it prints the last card among the thrown ones too',
    cards: (cards) => (cards.length > 1 ? withCard(cards, cards[cards.length - 1]) : cards),
  },
  {
    name: 'stops-early',
    cause: 'it stops one card too soon',
    cards: (cards) => (cards.length > 1 ? cards.slice(0, -1) : cards),
  },
];

export function dealWith(faults: LogicFault[], format: Format, deck: ThrowSetup): Int32Array {
  const dealt = faults.reduce((changed, fault) => fault.deck?.(changed) ?? changed, deck);
  if (dealt.n < 1) return new Int32Array();
  return faults.reduce(
    (cards, fault) => fault.cards?.(cards, dealt.n) ?? cards,
    format.deal(dealt),
  );
}

/** Whether a faulty program would print these numbers.  */
function prints(
  faults: LogicFault[],
  format: Format,
  decks: ThrowSetup[],
  numbers: number[],
): boolean {
  let place = 0;
  for (const deck of decks) {
    const cards = dealWith(faults, format, deck);
    // Many programs also break on a deck of 1, which must not hide what they did before it.
    const fits = cards.length > 0 && cards.every((card, index) => card === numbers[place + index]);
    if (!fits) return deck.n === 1 && place > 2;
    place += cards.length;
  }
  return place === numbers.length;
}

/** The simplest sets of faults, of one or two, that print an output's numbers. */
export function findLogicFaults(
  format: Format,
  decks: ThrowSetup[],
  numbers: number[],
): LogicFault[][] {
  // A fault that changes nothing before the first deck of 1 would only be blamed for that deck.
  const end = decks.findIndex(({ n }, index) => n === 1 && index > 0);
  const right = decks.slice(0, Math.max(0, end)).flatMap((deck) => [...format.deal(deck)]);
  if (end > 0 && right.every((card, index) => card === numbers[index])) return [];

  const singles = FAULTS.map((fault) => [fault]);
  // Some pair of faults would explain almost any lone card.
  const pairs =
    numbers.length < 3
      ? []
      : FAULTS.flatMap((one, index) => FAULTS.slice(index + 1).map((other) => [one, other]));
  for (const level of [singles, pairs]) {
    const fitting = level.filter((faults) => prints(faults, format, decks, numbers));
    if (fitting.length > 0) return fitting;
  }
  return [];
}
