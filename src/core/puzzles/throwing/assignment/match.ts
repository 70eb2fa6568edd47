// Sets each state of a program's deck against the right deal.
import type { State } from '../../../programs/timelines';
import { stepOfDiscard } from '../pattern';
import type { ThrowRun } from '../run';

/**
 * How a state fits the right deal. `exact` is a deck of that deal, perhaps halfway through a move.
 * `turned` has the right cards in the right circle but another on top, as in a program that deletes
 * by index. `broken` has its cards out of order, and `lost` lacks a card that it should still have.
 */
export type Fit = 'exact' | 'turned' | 'broken' | 'lost';

export interface Matched {
  step: number;
  /** The cards that leave for good at this step, and how many have left in all. */
  leaving: number[];
  thrown: number;
  fit: Fit;
  rightStep: number;
}

/** The first state from which each card is never seen again. */
function findLeaving(decks: number[][], cut: boolean): number[][] {
  const lastSeen = new Map<number, number>();
  for (const [index, cards] of decks.entries()) for (const card of cards) lastSeen.set(card, index);
  const leaving = decks.map((): number[] => []);
  // Where a trace breaks off, a card may only be on its way to the bottom.
  const last = decks.length - (cut ? 3 : 2);
  for (const card of decks[0]) {
    const index = lastSeen.get(card) ?? 0;
    if (index <= last) leaving[index + 1].push(card);
  }
  return leaving;
}

/** A card goes under in two steps, such as a pop and an append. Between them, this undoes the first. */
function beforeMoveUnder(cards: number[], kept: number[]): { deck: number[]; halfway: boolean } {
  if (cards.length === kept.length + 1 && cards[0] === cards.at(-1))
    return { deck: cards.slice(0, -1), halfway: true };
  const present = new Set(cards);
  const held = kept.filter((card) => !present.has(card));
  return { deck: [...held, ...cards], halfway: held.length > 0 };
}

export function matchDeal(run: ThrowRun, states: State<string[]>[], cut: boolean): Matched[] {
  const { pattern, queue, fronts, turns, lastStep, setup } = run;
  const start = states[0].value;
  // Cards count from 1 here, however the program counts. NaN is not a card.
  const numbers = new Map(start.map((text, index) => [text, index + 1]));
  const decks = states.map(({ value }) => value.map((text) => numbers.get(text) ?? NaN));
  const allLeaving = findLeaving(decks, cut);
  let [thrown, rightStep, latestTurn] = [0, 0, 0];

  return decks.map((cards, index): Matched => {
    const leaving = allLeaving[index];
    thrown += leaving.length;
    latestTurn = Math.max(latestTurn, ...leaving.map((card) => turns[card - 1] ?? 0));

    // The right deck just after as many discards, and the moves under that it makes next.
    const discards = Math.min(thrown, setup.n - 1);
    const kept = Array.from(
      queue.subarray(fronts[discards], fronts[discards] + setup.n - discards),
    );
    const first = stepOfDiscard(pattern, discards);
    const last = discards === setup.n - 1 ? lastStep : stepOfDiscard(pattern, discards + 1) - 1;

    const { deck, halfway } = beforeMoveUnder(cards, kept);
    const turn = kept.indexOf(deck[0]);
    const isCircle =
      deck.length === kept.length &&
      deck.every((card, place) => card === kept[(turn + place) % kept.length]);
    const isReached = turn <= last - first;
    const fit =
      latestTurn > thrown ? 'lost' : !isCircle ? 'broken' : isReached ? 'exact' : 'turned';

    // Once the two decks differ, the right one keeps pace by the number of moves.
    const made = fit === 'exact' ? first + turn : rightStep + Number(!halfway && index > 0);
    const isLap = fit === 'exact' && made < rightStep && !halfway;
    rightStep = Math.min(
      last,
      Math.max(first, rightStep + Number(isLap), fit === 'turned' ? 0 : made),
    );
    return { step: states[index].step, leaving, thrown, fit, rightStep };
  });
}
