import type { Values } from '../setups/param';
import { compare, identify, textOf } from './cards';
import { addChange, type ValueChange } from './history';

/** A step at which the program's deck changes, or at which it gives a number to a seat. */
export interface TraceMove {
  step: number;
  /** The game, and the step of that game's right run, to show beside it. */
  game: number;
  rightStep: number;
  /** In the counting game. Seats count from 1, and null is no seat at all. */
  turn?: { number: number; seat: number | null };
}

/** Where a program's game first differs from the rule's. */
export interface Parting {
  /** The last step at which they were seen to agree, and the first at which they did not. */
  since: number;
  step: number;
  /** How they differ. */
  sentence: string;
  /** The text of the card that it is about. */
  card?: string;
}

/** One way to see a program's deck or seat over its trace. */
export interface TrackedDeck<Setup extends Values = Values> {
  /** Where it was found, as in `queue.items in main`. */
  name: string;
  /** The games that it plays, each with the cards that its deck started with. */
  games: { setup: Setup; start: string[] }[];
  moves: TraceMove[];
  /** The ids of the cards in the deck, and of those that have left it, in the order they left. */
  deck: ValueChange[];
  out: ValueChange[];
  parting?: Parting;
}

/** Turns the texts of a deck at each move into histories of ids. */
export function trackCards(
  moves: (TraceMove & { cards: string[] })[],
): Pick<TrackedDeck, 'moves' | 'deck' | 'out'> {
  const [deck, out]: ValueChange[][] = [[], []];
  let [ids, gone, start]: string[][] = [[], [], []];
  for (const [index, { step, game, cards }] of moves.entries()) {
    const isNew = game !== moves[index - 1]?.game;
    if (isNew) start = cards;
    const next = identify(isNew ? [] : ids, cards);
    const present = new Set(next);
    const missing = new Set(compare(start, next).missing);
    const nextGone = isNew
      ? []
      : [...gone, ...ids].filter((id) => !present.has(id) && missing.has(textOf(id)));
    addChange(deck, step, ids, next);
    addChange(out, step, gone, nextGone);
    [ids, gone] = [next, nextGone];
  }
  return {
    deck,
    out,
    moves: moves.map(({ step, game, rightStep }) => ({ step, game, rightStep })),
  };
}

/** A way to track a program, with the measures of its fit. The first that differs decides. */
export interface Candidate<Setup extends Values> {
  merits: number[];
  /** Equal for two names of one list. */
  key: string;
  build(): TrackedDeck<Setup>;
}

const MOST_CANDIDATES = 4;

export const byMerit = (one: { merits: number[] }, other: { merits: number[] }): number =>
  one.merits.reduce((lead, merit, index) => lead || other.merits[index] - merit, 0);

/** The candidates that follow the rule for longest. */
export function likeliest<Setup extends Values>(all: Candidate<Setup>[]): TrackedDeck<Setup>[] {
  const sorted = all.toSorted(byMerit);
  return sorted
    .filter(({ merits }) => merits[0] === sorted[0].merits[0])
    .filter((one, index, best) => best.findIndex(({ key }) => key === one.key) === index)
    .slice(0, MOST_CANDIDATES)
    .map((one) => one.build());
}
