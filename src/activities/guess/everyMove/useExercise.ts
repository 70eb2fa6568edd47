import { useMemo } from 'react';
import { array, boolean, type InferOutput, number, object, optional, string, tuple } from 'valibot';
import { openingStep } from '../../../core/links/activity';
import { makeLink } from '../../../core/links/change';
import { type PuzzleLink, writeLink } from '../../../core/links/link';
import type { Run } from '../../../core/puzzles/puzzle';
import type { Progress } from '../../../core/puzzles/visibility';
import { type Entries, defineStore, useStoredEntry } from '../../../ui/memory';
import { storageRecord } from '../../../ui/storage';

const schema = object({
  /** Which try this is. The score says so, since an earlier try has shown the answers. */
  attempt: number(),
  /** The link's step. An exercise leaves it alone, so that the link still sets the same homework. */
  start: number(),
  /** The step that the answers have reached, and the one that the stage has caught up to. */
  step: number(),
  shown: number(),
  /** Set from an action until its effect has been seen. */
  settling: boolean(),
  guess: optional(number()),
  asked: number(),
  right: number(),
  /** The latest answer, to the move at some step. A wrong one holds the stage until the pupil goes on. */
  last: optional(object({ step: number(), pick: number(), held: boolean() })),
  ended: boolean(),
  pupil: string(),
});

/** One attempt at Ask me every move. */
export type Exercise = InferOutput<typeof schema>;

export const newExercise = (start: number, attempt = 1, pupil = ''): Exercise => ({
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

/** Exercises by link, in sessionStorage, so that the next pupil at the computer starts afresh. */
export const exercises = defineStore<Entries<Exercise>>(
  [],
  storageRecord('deckstep.predict', 1, array(tuple([string(), schema])), 'sessionStorage'),
);
const MOST_KEPT = 60;

const fits = ({ step, shown, last }: Exercise, { lastStep }: Run): boolean =>
  [step, shown, last?.step ?? 0].every((at) => Number.isInteger(at) && at >= 0 && at <= lastStep);

/** A link's exercise as far as it has got. */
export function useExercise(
  { page, display }: PuzzleLink,
  run: Run,
): [Exercise, (next: Exercise) => void] {
  const { activity, until } = display;
  const isAsked = activity === 'everyMove';
  const step = isAsked ? openingStep(display, run) : 0;
  const key = useMemo(
    () => (isAsked ? writeLink(makeLink(page, run.setup, { step, until })) : ''),
    [isAsked, page, run, step, until],
  );
  const [saved, save] = useStoredEntry(exercises, key, MOST_KEPT);
  return [saved && fits(saved, run) ? saved : newExercise(step), save];
}

export const progressOf = ({
  step,
  shown,
  last,
  guess,
}: Exercise): Progress & { guessed: boolean } => ({
  guessed: guess !== undefined,
  step: shown,
  unanswered: step + Number(last?.held ?? false),
});
