// The cards that a learner's program printed, set against the right deal.
import { t } from '../../messages/t';
import { fail, ok } from '../../parsed';
import { formatNumbers, parseNumbers } from '../../setups/numberList';
import type { Param } from '../../setups/param';
import { labelOf } from './labels';
import { stepOfDiscard } from './pattern';
import { solve, type ThrowFrame, type ThrowRun } from './run';
import { countSteps, type ThrowSetup } from './setup';

/**
 * Cards in the order that they came out. A turn is a place in that order, from 1, and the remaining
 * card has the last. So `{ first: 7, cards: [4] }` says of 7 cards only that card 4 remains.
 */
export interface PrintedCards {
  /** The turn of `cards[0]`. */
  first: number;
  /** NaN for what was no whole number. */
  cards: readonly number[];
}

const MOST_CARDS = 200;

export const printed: Param<PrintedCards> = {
  fallback: { first: 1, cards: [] },
  displayOnly: true,
  temporary: true,
  parse(text) {
    const [first, ...cards] = parseNumbers(text);
    return first >= 1 && cards.length <= MOST_CARDS
      ? ok({ first, cards })
      : fail(
          t(
            'Give the first card’s place in the deal, then up to {most, plural, one {# card} other {# cards}}, as in {example}.',
            { most: MOST_CARDS, example: '1,1,3,2' },
          ),
        );
  },
  format: ({ first, cards }) => formatNumbers([first, ...cards]),
};

export const hasPrinted = (setup: ThrowSetup): boolean => setup.printed.cards.length > 0;

/** None after the last turn. */
export const rightCardAt = (run: ThrowRun, turn: number): number | undefined =>
  turn === run.setup.n ? run.remaining : run.discarded[turn - 1];

export const printedCardAt = ({ first, cards }: PrintedCards, turn: number): number | undefined =>
  cards[turn - first];

/** The first turn with a wrong card, a card too many, or no card because the output has ended. */
export function firstWrongTurn(run: ThrowRun): number | undefined {
  const { first, cards } = run.setup.printed;
  const index = cards.findIndex((card, index) => card !== rightCardAt(run, first + index));
  if (index >= 0) return first + index;
  // A list that fills a link may have been cut short, so its end proves nothing.
  const end = first + cards.length;
  return end <= run.setup.n && cards.length !== MOST_CARDS ? end : undefined;
}

/** Why a printed card could be right at no turn, if that is so. */
export function flawAt(
  { n, printed }: ThrowSetup,
  turn: number,
): 'not-a-card' | 'doubled' | undefined {
  const card = printedCardAt(printed, turn);
  if (card === undefined) return undefined;
  if (!(card >= 1 && card <= n)) return 'not-a-card';
  return printed.first + printed.cards.indexOf(card) < turn ? 'doubled' : undefined;
}

export const printedText = (run: ThrowRun, card: number): string =>
  Number.isNaN(card) ? '?' : labelOf(run, card).distinct;

/** Where the deals first differ, once the frame has got that far. */
export function describeDifference(run: ThrowRun, frame: ThrowFrame): string | undefined {
  const { n, printed } = run.setup;
  const turn = hasPrinted(run.setup) ? firstWrongTurn(run) : undefined;
  if (turn === undefined || (frame.next && turn > frame.discarded.length)) return undefined;
  const [own, wanted] = [printedCardAt(printed, turn), rightCardAt(run, turn)];
  if (own === undefined) {
    return t(
      'Your deal ends after {count, number} of the {n, plural, one {# card} other {# cards}}.',
      {
        count: turn - 1,
        n,
      },
    );
  }
  const yours = printedText(run, own);
  if (wanted === undefined)
    return t('Your deal goes on after the last card, with {yours}.', { yours });
  const right = printedText(run, wanted);
  return turn === n
    ? t('Your deal leaves {yours} instead.', { yours })
    : t(
        'The deals first differ at throw {turn, number}: yours has {yours}, and the right one has {right}.',
        {
          turn,
          yours,
          right,
        },
      );
}

/**
 * The set-up that plays a program's cards beside the right deal, and the step at which the first
 * wrong one comes out. A single card is the one that remains. Of a long deal, the set-up keeps only
 * the cards around the first wrong one.
 */
export function replayOf(
  deck: ThrowSetup,
  cards: readonly number[],
): { setup: ThrowSetup; step: number } {
  if (cards.length === 1)
    return { setup: { ...deck, printed: { first: deck.n, cards } }, step: countSteps(deck) };
  const run = solve(deck);
  const wrong = cards.findIndex((card, index) => card !== rightCardAt(run, index + 1));
  const agreed = wrong < 0 ? cards.length : wrong;
  const from = Math.max(0, agreed - MOST_CARDS / 2);
  return {
    setup: { ...deck, printed: { first: from + 1, cards: cards.slice(from, from + MOST_CARDS) } },
    step: stepOfDiscard(run.pattern, Math.min(agreed + 1, deck.n - 1)),
  };
}
