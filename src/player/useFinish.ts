import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { Run } from '../core/puzzles/puzzle';
import type { Player } from './usePlayer';

/** Notes a run that is played to its end with its answer hidden. Opening or typing one does not count. */
export function useFinish({ run, ended, visible, round }: Player): void {
  const hiddenRun = useRef<Run>(undefined);
  const note = useEffectEvent(() => {
    if (ended && hiddenRun.current === run) round.dispatch({ type: 'finish', link: round.link });
    hiddenRun.current = visible.answer ? undefined : run;
  });
  useLayoutEffect(() => note(), [run, ended, visible.answer]);
}
