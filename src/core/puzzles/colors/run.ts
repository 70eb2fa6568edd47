import type { Frame, Run } from '../puzzle';
import type { Deck } from './deck';
import { OEIS_GAP } from './gap';
import { measurePlainly, plainOrders } from './plain';
import { landing, lastMatch, mapMeasures, type Measures, sunk } from './rules';
import { measureBySkipping, skippedOrders } from './skip';

export type ColorSetup = { deck: Deck; gap: number };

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

/** Why a set-up cannot be played, if it cannot. */
export function refusalOf({ deck, gap }: ColorSetup): string | undefined {
  const measured = gap === OEIS_GAP ? undefined : measurePlainly(deck, gap);
  return measured?.ok === false ? measured.error : undefined;
}

function measuresOf({ deck, gap }: ColorSetup): Measures<bigint> {
  if (gap === OEIS_GAP) return measureBySkipping(deck);
  const measured = measurePlainly(deck, gap);
  if (!measured.ok) throw new Error(measured.error);
  return mapMeasures(measured.value, BigInt);
}

/** Throws if the set-up has a refusal. One that came through a link or a field has none. */
export function solve(setup: ColorSetup): ColorRun {
  const measures = measuresOf(setup);
  return { setup, measures, lastStep: safeCount(measures.firstRepeat) ?? Number.MAX_SAFE_INTEGER };
}

// A run is plain data, so what speeds up its next frame is kept beside it.
const orders = new WeakMap<ColorRun, (step: number) => number[]>();

function cardsAt(run: ColorRun, step: number): number[] {
  const { deck, gap } = run.setup;
  const orderAt =
    orders.get(run) ?? (gap === OEIS_GAP ? skippedOrders(deck) : plainOrders(deck, gap));
  orders.set(run, orderAt);
  return orderAt(step);
}

const moveOf = (deck: Deck, gap: number): ColorMove => ({
  label: deck[0],
  lastMatch: lastMatch(deck),
  landing: landing(deck, gap),
});

export function frameAt(run: ColorRun, step: number): ColorFrame {
  const { gap } = run.setup;
  const labels = (cards: number[]): Deck => cards.map((card) => run.setup.deck[card]);
  // Skip to one step short, so that the move just made is seen too.
  const before = cardsAt(run, Math.max(0, step - 1));
  const made = step > 0 ? moveOf(labels(before), gap) : undefined;
  const cards = made ? sunk(before, made.landing) : before;
  const deck = labels(cards);
  const next = step < run.lastStep ? moveOf(deck, gap) : undefined;
  return { step, cards: Uint8Array.from(cards), deck, made, next };
}
