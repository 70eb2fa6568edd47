import type { Frame, Run } from '../puzzle';
import type { Deck } from './deck';
import { landing, lastMatch, type Measures } from './rules';
import { measureBySkipping, orderAfter } from './skip';

export type ColorSetup = { deck: Deck };

export interface ColorRun extends Run<ColorSetup> {
  measures: Measures<bigint>;
}

/** A move of the top card. Its places are indexes into the deck before the move. */
export interface ColorMove {
  label: string;
  lastMatch: number;
  landing: number;
}

export interface ColorFrame extends Frame {
  /** Each card's index in the set-up, top first, which tells cards of one color apart. */
  cards: Uint8Array;
  deck: Deck;
  made?: ColorMove;
  next?: ColorMove;
}

/** A count as a number, unless that would round it. */
export const safeCount = (count: bigint): number | undefined =>
  count <= Number.MAX_SAFE_INTEGER ? Number(count) : undefined;

/** Whether the last step is the first repeat. Steps are numbers, so they end at 2^53 − 1. */
export const reachesRepeat = ({ measures, lastStep }: ColorRun): boolean =>
  measures.firstRepeat === BigInt(lastStep);

export function solve(setup: ColorSetup): ColorRun {
  const measures = measureBySkipping(setup.deck);
  return { setup, measures, lastStep: safeCount(measures.firstRepeat) ?? Number.MAX_SAFE_INTEGER };
}

// Playback, lists and pictures ask for rising steps, and a short skip costs less than a long one.
const latest = new WeakMap<ColorRun, { step: number; cards: number[] }>();

function cardsAt(run: ColorRun, step: number): number[] {
  const { deck } = run.setup;
  const known = latest.get(run);
  const from = known && known.step <= step ? known : { step: 0, cards: [...deck.keys()] };
  const colors = from.cards.map((card) => deck[card]);
  const cards = orderAfter(colors, BigInt(step - from.step)).map((index) => from.cards[index]);
  latest.set(run, { step, cards });
  return cards;
}

const moveOf = (deck: Deck): ColorMove => ({
  label: deck[0],
  lastMatch: lastMatch(deck),
  landing: landing(deck),
});

export function frameAt(run: ColorRun, step: number): ColorFrame {
  const labels = (cards: number[]): Deck => cards.map((card) => run.setup.deck[card]);
  // Skip to one step short, so that the move just made is seen too.
  const before = cardsAt(run, Math.max(0, step - 1));
  const made = step > 0 ? moveOf(labels(before)) : undefined;
  const cards = made ? before.slice(1).toSpliced(made.landing, 0, before[0]) : before;
  const deck = labels(cards);
  const next = step < run.lastStep ? moveOf(deck) : undefined;
  return { step, cards: Uint8Array.from(cards), deck, made, next };
}
