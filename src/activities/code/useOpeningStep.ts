import { useEffectEvent, useLayoutEffect, useRef } from 'react';
import { withDisplay } from '../../core/links/link';
import type { Job } from '../../core/programs/trace';
import type { PuzzleHost } from '../../player/host';
import type { ProgramRunner } from './useRunner';
import { bringVerdictIntoView } from './VerdictBox';

/**
 * Wraps the runner's `start`, so that the run opens where it goes wrong, or else at its end, with
 * its output. `keepsStep` is for a link or a slide that names a step of its own program.
 */
export function useOpeningStep(
  host: PuzzleHost,
  runner: ProgramRunner,
  keepsStep: boolean,
): ProgramRunner['start'] {
  const { run, progress } = runner;
  const awaited = useRef<{ keepsStep: boolean; job?: Job; step?: number }>(undefined);

  const open = useEffectEvent(() => {
    const wish = awaited.current;
    if (!wish || !run || progress) return;
    const isFirstSight = wish.job !== run.job;
    // On a slide, the clicker plays a right program from its start.
    const step = run.faultStep ?? (host.slide ? 0 : run.trace.lines.length);
    awaited.current = run.state === 'testing' ? { ...wish, job: run.job, step } : undefined;
    // A learner who has begun to step while other games were tried stays where she is.
    if (!wish.keepsStep && (isFirstSight || host.link.display.step === wish.step))
      host.update((link) => withDisplay(link, { step, until: Infinity }));
    if (isFirstSight) bringVerdictIntoView('start');
  });
  useLayoutEffect(() => open(), [run]);

  return (change) => {
    awaited.current = { keepsStep };
    runner.start(change);
    bringVerdictIntoView('nearest');
  };
}
