import { array, boolean, type InferOutput, number, object, optional, string, tuple } from 'valibot';
import { makeLink } from '../../core/links/change';
import { type Link, writeLink } from '../../core/links/link';
import type { Run } from '../../core/puzzles/puzzle';
import type { Lead } from '../../player/usePlayer';
import { stored } from '../../ui/storage';

const schema = object({
  /** Which try this is. The score says so, since an earlier try has shown the answers. */
  attempt: number(),
  /** The link's step. An exercise leaves it alone, so that the link still sets the same homework. */
  start: number(),
  /** The step that the answers have reached, and the one that the stage has caught up to. */
  step: number(),
  shown: number(),
  /** Set from an action until its effect has been seen, so that a second tap does nothing. */
  settling: boolean(),
  guess: optional(number()),
  asked: number(),
  right: number(),
  /** The latest answer, to the move at some step. A wrong one holds the stage until the pupil goes on. */
  last: optional(object({ step: number(), pick: number(), held: boolean() })),
  ended: boolean(),
  pupil: string(),
});

export type Progress = InferOutput<typeof schema>;

export const begin = (start: number, attempt = 1, pupil = ''): Progress => ({
  attempt,
  start,
  step: start,
  shown: start,
  settling: false,
  asked: 0,
  right: 0,
  ended: false,
  pupil,
});

/** Kept for the tab alone, so that the next pupil on a shared computer starts afresh. */
const record = stored('deckstep.predict', 1, array(tuple([string(), schema])), 'sessionStorage');
const MOST_SAVED = 60;

/** Exercises by their link, so that a slip or a look elsewhere loses none. */
export const exercises = new Map<string, Progress>();

/** Where a link's exercise starts. With no move left to ask about, that is the beginning. */
export function exerciseOf({ page, display }: Link, run: Run): { key: string; start: number } {
  const start = display.step < run.lastStep ? display.step : 0;
  const { until } = display;
  return { start, key: writeLink(makeLink(page, run.setup, { step: start, until })) };
}

/** Takes up an exercise where a reload left it, unless this page already has it. */
export function restore(key: string, { lastStep }: Run): void {
  if (exercises.has(key)) return;
  const saved = new Map(record.read()).get(key);
  const steps = saved && [saved.step, saved.shown, saved.last?.step ?? 0];
  if (saved && steps?.every((step) => Number.isInteger(step) && step >= 0 && step <= lastStep))
    exercises.set(key, saved);
}

export function save(key: string, progress: Progress): void {
  const others = (record.read() ?? []).filter(([other]) => other !== key);
  record.write([...others.slice(1 - MOST_SAVED), [key, progress]]);
}

/** What the stage may show of an exercise. */
export const leadOf = ({ step, shown, last, settling, guess }: Progress, run: Run): Lead => ({
  step: shown,
  hiddenFrom: step + Number(last?.held ?? false),
  complete: step === run.lastStep && !settling && guess !== undefined,
});
