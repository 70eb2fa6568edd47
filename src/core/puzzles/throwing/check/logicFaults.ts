import { choices, range } from '../../../math';
import { t, type Text } from '../../../messages/t';
import { type Format, withCard } from '../judge';
import type { Letter } from '../pattern';
import type { ThrowSetup } from '../run';

/** A fault of logic. It deals another deck, or changes the cards that come out. */
export interface LogicFault {
  name: string;
  cause: Text;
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
    cause: () => t('The program moves a card to the bottom before it throws one away.'),
    deck: swapAfter('D'),
  },
  {
    name: 'moves-swapped',
    cause: () => t('The program throws a card away before it moves one to the bottom.'),
    deck: swapAfter('U'),
  },
  {
    name: 'never-under',
    cause: () => t('The program never moves a card to the bottom.'),
    deck: (deck) => ({ ...deck, pattern: [{ letter: 'D', count: 1 }] }),
  },
  {
    name: 'deck-one-short',
    cause: () => t('The deck is one card short.'),
    deck: (deck) => ({ ...deck, n: deck.n - 1 }),
  },
  {
    name: 'deck-one-long',
    cause: () => t('The deck has one card too many.'),
    deck: (deck) => ({ ...deck, n: deck.n + 1 }),
  },
  {
    name: 'deck-upside-down',
    cause: () => t('The deck is upside down, with card 1 at the bottom.'),
    cards: (cards, n) => cards.map((card) => n + 1 - card),
  },
  {
    name: 'cards-from-zero',
    cause: () => t('The cards are numbered from 0.'),
    cards: (cards) => cards.map((card) => card - 1),
  },
  {
    name: 'last-card-thrown',
    cause: () => t('The program also prints the last card as thrown away.'),
    cards: (cards) => (cards.length > 1 ? withCard(cards, cards[cards.length - 1]) : cards),
  },
  {
    name: 'stops-early',
    cause: () => t('The program stops one card too soon.'),
    cards: (cards) => (cards.length > 1 ? cards.slice(0, -1) : cards),
  },
];

function dealWith(faults: LogicFault[], format: Format, deck: ThrowSetup): Int32Array {
  const dealt = faults.reduce((changed, fault) => fault.deck?.(changed) ?? changed, deck);
  if (dealt.n < 1) return new Int32Array();
  return faults.reduce(
    (cards, fault) => fault.cards?.(cards, dealt.n) ?? cards,
    format.deal(dealt),
  );
}

/** Whether a faulty program would print all of these numbers, and no others. */
function prints(
  faults: LogicFault[],
  format: Format,
  decks: ThrowSetup[],
  numbers: number[],
): boolean {
  let place = 0;
  const printsDeal = (deck: ThrowSetup): boolean =>
    dealWith(faults, format, deck).every((card) => card === numbers[place++]);
  return decks.every(printsDeal) && place === numbers.length;
}

/** Some fault would explain almost any card or two, so each needs this many as evidence. */
const CARDS_PER_FAULT = 3;

/** The simplest sets of faults, of one or two, that print an output's numbers. */
export function findLogicFaults(
  format: Format,
  decks: ThrowSetup[],
  numbers: number[],
  mostFaults: 1 | 2 = 2,
): LogicFault[][] {
  for (const count of range(1, mostFaults)) {
    const fitting = choices(FAULTS, count).filter(
      (faults) =>
        numbers.length >= CARDS_PER_FAULT * count && prints(faults, format, decks, numbers),
    );
    if (fitting.length > 0) return fitting;
  }
  return [];
}
