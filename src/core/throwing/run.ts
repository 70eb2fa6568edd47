import type { Frame, Run } from '../puzzle';
import { type Letter, type Pattern, type Place, placeAfter, stepOfDiscard } from './pattern';

export const CARD_LIMIT = 1_000_000;

export type ThrowSetup = { n: number; pattern: Pattern; stacked: boolean };

export interface ThrowRun extends Run<ThrowSetup> {
  /** Every card ever enqueued. Each step takes one from the front, so any deck is a slice of it. */
  queue: Int32Array;
  discarded: Int32Array;
  remaining: number;
}

export interface ThrowMove extends Place {
  letter: Letter;
  card: number;
}

export interface ThrowFrame extends Frame {
  deck: Int32Array;
  discarded: Int32Array;
  made?: ThrowMove;
  next?: ThrowMove;
}

export const countSteps = ({ n, pattern }: ThrowSetup): number => stepOfDiscard(pattern, n - 1);

function deal(setup: ThrowSetup): ThrowRun {
  const { n, pattern } = setup;
  const lastStep = countSteps(setup);
  const queue = new Int32Array(lastStep + 1);
  const discarded = new Int32Array(n - 1);
  for (let index = 0; index < n; index++) queue[index] = index + 1;

  let [front, back, thrown] = [0, n, 0];
  for (let stroke = 0; front < lastStep; stroke = (stroke + 1) % pattern.length) {
    const { letter, count } = pattern[stroke];
    for (const end = Math.min(front + count, lastStep); front < end; front++) {
      if (letter === 'D') discarded[thrown++] = queue[front];
      else queue[back++] = queue[front];
    }
  }
  return { setup, lastStep, queue, discarded, remaining: queue[lastStep] };
}

/** Renames each card to its rank in coming out, which turns a plain run into the stacked one. */
function stack(run: ThrowRun): ThrowRun {
  const { n } = run.setup;
  const rank = new Int32Array(n + 1).fill(n);
  run.discarded.forEach((card, index) => (rank[card] = index + 1));
  const rename = (card: number): number => rank[card];
  return {
    ...run,
    queue: run.queue.map(rename),
    discarded: run.discarded.map(rename),
    remaining: n,
  };
}

export const solve = (setup: ThrowSetup): ThrowRun =>
  setup.stacked ? stack(deal(setup)) : deal(setup);

export const startingDeck = ({ queue, setup }: ThrowRun): Int32Array => queue.subarray(0, setup.n);

export function frameAt({ setup, queue, discarded, lastStep }: ThrowRun, step: number): ThrowFrame {
  const moveAfter = (steps: number): ThrowMove => {
    const place = placeAfter(setup.pattern, steps);
    return { ...place, letter: setup.pattern[place.stroke].letter, card: queue[steps] };
  };
  const { discards } = placeAfter(setup.pattern, step);
  return {
    step,
    deck: queue.subarray(step, step + setup.n - discards),
    discarded: discarded.subarray(0, discards),
    made: step > 0 ? moveAfter(step - 1) : undefined,
    next: step < lastStep ? moveAfter(step) : undefined,
  };
}
