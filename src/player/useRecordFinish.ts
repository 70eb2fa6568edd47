import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Run } from '../core/puzzles/puzzle';
import type { Player } from './usePlayer';

/** Records a round as finished when a run with a hidden answer is played to its end. */
export function useRecordFinish({ run, ended, visible, round }: Player): void {
  const hiddenRun = useRef<Run>(undefined);
  const note = useEffectEvent(() => {
    if (ended && hiddenRun.current === run) round.dispatch({ type: 'finish', link: round.link });
    hiddenRun.current = visible.answer ? undefined : run;
  });
  useLayoutEffect(() => note(), [run, ended, visible.answer]);
}
