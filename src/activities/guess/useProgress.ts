import { useMemo } from 'react';
import type { Player } from '../../player/usePlayer';
import { defineStore, type Entries, useStoredEntry } from '../../ui/memory';
import { findingsOf, type PlayedFinding } from './findings';

/** How far a pupil has got with one rule, apart from the findings. */
export interface Progress {
  sawDemo?: boolean;
  /** How many hints have been asked for. */
  hints?: number;
}

const progresses = defineStore<Entries<Progress>>([]);

export function useProgress({ link, run }: Player): [Progress, (progress: Progress) => void] {
  const { id, levels } = link.page;
  const [progress = {}, set] = useStoredEntry(progresses, `${id} ${levels.family(run.setup)}`);
  return [progress, set];
}

export const useFindings = ({ link: { page }, run, round: { played } }: Player): PlayedFinding[] =>
  useMemo(() => findingsOf(page.levels, run.setup, played), [page, run, played]);
