import { useMemo } from 'react';
import type { Ladder } from '../../core/puzzles/ladder';
import type { Player } from '../../player/usePlayer';
import { type FindingRow, findingsOf } from './findings';

export function useFindings({ run, round: { played } }: Player, ladder: Ladder): FindingRow[] {
  return useMemo(() => findingsOf(ladder, run.setup, played), [ladder, run, played]);
}
