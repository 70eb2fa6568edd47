import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { withDisplay } from '../../core/links/link';
import type { Job } from '../../core/programs/trace';
import type { PuzzleHost } from '../../player/host';
import type { ProgramRunner } from './useRunner';
import { bringVerdictIntoView } from './VerdictBox';

/**
 * Wraps the runner's `start`, so that the run opens where it goes wrong. `keepsStep` is for a link
 * or a slide that names a step of its own program.
 */
export function useOpeningStep(
  host: PuzzleHost,
  runner: ProgramRunner,
  keepsStep: boolean,
): ProgramRunner['start'] {
  const { run, progress } = runner;
  const awaited = useRef<{ keepsStep: boolean; job?: Job }>(undefined);

  const open = useEffectEvent(() => {
    const wish = awaited.current;
    if (!wish || !run || progress) return;
    const isFirstSight = wish.job !== run.job;
    awaited.current = run.state === 'testing' ? { ...wish, job: run.job } : undefined;
    // A learner who has begun to step while other games were tried stays where she is.
    if (!wish.keepsStep && (isFirstSight || host.link.display.step === 0))
      host.update((link) => withDisplay(link, { step: run.firstStep, until: Infinity }));
    if (isFirstSight) bringVerdictIntoView('start');
  });
  useLayoutEffect(() => open(), [run]);

  return (change) => {
    awaited.current = { keepsStep };
    runner.start(change);
    bringVerdictIntoView('nearest');
  };
}
