import type { Frame, Run } from '../puzzle';
import { type CardLabel, labelsFor } from './labels';
import {
  type Letter,
  type Pattern,
  type PatternPosition,
  placeAfter,
  stepOfDiscard,
} from './pattern';
import type { Phrase } from './phrases';
import { patternOf, phrasesOf, type ThrowSetup } from './setup';

export type { ThrowSetup };

export const CARD_LIMIT = 1_000_000;

export interface ThrowRun extends Run<ThrowSetup> {
  /** The moves, whether the set-up gives them as a pattern or as phrases. */
  pattern: Pattern;
  phrases: Phrase[];
  faces: CardLabel[];
  /** Every card ever enqueued, leaving out whole laps. A deck is a slice of it, perhaps rotated. */
  queue: Int32Array;
  /** Where the deck starts in `queue` after each number of discards. */
  fronts: Int32Array;
  /** When the card in each starting place comes out: 1 for the first discard. */
  turns: Int32Array;
  discarded: Int32Array;
  remaining: number;
}

export interface ThrowMove extends PatternPosition {
  letter: Letter;
  card: number;
  /** How many cards went under since the last discard. It is also this move's index in `beats`. */
  passed: number;
  /** What is being spelled or chanted. */
  phrase?: Phrase;
}

export interface ThrowFrame extends Frame {
  deck: Int32Array;
  discarded: Int32Array;
  made?: ThrowMove;
  next?: ThrowMove;
}

/** Finds `fronts`. A lap (every card going under once) changes nothing, so laps take no room. */
function findFronts(pattern: Pattern, n: number): Int32Array {
  const fronts = new Int32Array(n);
  let [thrown, under] = [0, 0];
  for (let group = 0; thrown < n - 1; group = (group + 1) % pattern.length) {
    const { letter, count } = pattern[group];
    if (letter === 'U') {
      under += count;
      continue;
    }
    for (const end = Math.min(thrown + count, n - 1); thrown < end; thrown++) {
      fronts[thrown + 1] = fronts[thrown] + (under % (n - thrown)) + 1;
      under = 0;
    }
  }
  return fronts;
}

/** Deals the cards 1 to n, which come out in the order of `places`. */
function deal(fronts: Int32Array): { queue: Int32Array; places: Int32Array } {
  const n = fronts.length;
  const queue = new Int32Array(fronts[n - 1] + 1);
  const places = new Int32Array(n);
  for (let index = 0; index < n; index++) queue[index] = index + 1;
  for (let front = 0, back = n, thrown = 0; front < queue.length; front++) {
    if (thrown < n - 1 && front < fronts[thrown + 1] - 1) queue[back++] = queue[front];
    else places[thrown++] = queue[front];
  }
  return { queue, places };
}

export function solve(setup: ThrowSetup): ThrowRun {
  const { n, stacked } = setup;
  const pattern = patternOf(setup);
  const fronts = findFronts(pattern, n);
  const { queue, places } = deal(fronts);
  const turns = new Int32Array(n);
  places.forEach((place, index) => (turns[place - 1] = index + 1));

  // Stacking renames each card to its turn in coming out.
  const cardAt = (place: number): number => (stacked ? turns[place - 1] : place);
  return {
    setup,
    lastStep: stepOfDiscard(pattern, n - 1),
    pattern,
    phrases: phrasesOf(setup),
    faces: labelsFor(setup.labels),
    queue: stacked ? queue.map(cardAt) : queue,
    fronts,
    turns,
    discarded: places.subarray(0, -1).map(cardAt),
    remaining: cardAt(places[n - 1]),
  };
}

export const startingDeck = ({ queue, setup }: ThrowRun): Int32Array => queue.subarray(0, setup.n);

/** When a card comes out, from 1. The remaining card's turn is the last. */
export const turnOfCard = ({ setup, turns }: ThrowRun, card: number): number =>
  setup.stacked ? card : turns[card - 1];

function moveAfter({ setup, pattern, phrases, queue, fronts }: ThrowRun, steps: number): ThrowMove {
  const place = placeAfter(pattern, steps);
  const { discards } = place;
  const passed = steps - stepOfDiscard(pattern, discards);
  return {
    ...place,
    letter: pattern[place.group].letter,
    card: queue[fronts[discards] + (passed % (setup.n - discards))],
    passed,
    phrase: phrases.at(discards % phrases.length),
  };
}

function deckBefore({ setup, queue, fronts }: ThrowRun, move: ThrowMove): Int32Array {
  const [front, size] = [fronts[move.discards], setup.n - move.discards];
  const turned = move.passed % size;
  if (turned === 0 || front + turned < fronts[move.discards + 1]) {
    return queue.subarray(front + turned, front + turned + size);
  }
  // This is within a lap that the queue leaves out.
  return new Int32Array(size).map((_, index) => queue[front + ((turned + index) % size)]);
}

export function frameAt(run: ThrowRun, step: number): ThrowFrame {
  const coming = moveAfter(run, step);
  return {
    step,
    deck: deckBefore(run, coming),
    discarded: run.discarded.subarray(0, coming.discards),
    made: step > 0 ? moveAfter(run, step - 1) : undefined,
    next: step < run.lastStep ? coming : undefined,
  };
}
