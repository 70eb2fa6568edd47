import { useMemo } from 'react';
import { array, boolean, type InferOutput, number, object, optional, string, tuple } from 'valibot';
import type { Player } from '../../player/usePlayer';
import { defineStore, type Entries, useStoredEntry } from '../../ui/memory';
import { storageRecord } from '../../ui/storage';
import { findingsOf, type PlayedFinding } from './findings';

const testSchema = object({
  /** The cases are drawn from it. A wrong answer starts over with another seed. */
  seed: number(),
  index: number(),
  pick: optional(number()),
  isWrong: optional(boolean()),
});

const schema = object({
  sawDemo: optional(boolean()),
  /** How many hints have been asked for. */
  hints: optional(number()),
  test: optional(testSchema),
});

/** A test of the rule: three large cases in a row. It is passed once `index` is past the last. */
export type Test = InferOutput<typeof testSchema>;

/** How far a pupil has got with one rule, apart from the findings. */
export type Progress = InferOutput<typeof schema>;

/** By rule. It lasts for the tab, as the findings do. */
export const progresses = defineStore<Entries<Progress>>(
  [],
  storageRecord('deckstep.progress', 1, array(tuple([string(), schema])), 'sessionStorage'),
);

export function useProgress({ link, run }: Player): [Progress, (progress: Progress) => void] {
  const { id, levels } = link.page;
  const [progress = {}, set] = useStoredEntry(progresses, `${id} ${levels.family(run.setup)}`);
  return [progress, set];
}

export const useFindings = ({ link: { page }, run, round: { played } }: Player): PlayedFinding[] =>
  useMemo(() => findingsOf(page.levels, run.setup, played), [page, run, played]);
