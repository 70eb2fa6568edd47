import { clamp } from '../../core/math';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import type { Player } from '../usePlayer';
import { speedsFor } from './playback';

/** The transport's keys, which an exercise does without. */
export function useTransportKeys({
  panel,
  host: { link, mode, slide },
  run,
  playback,
  solving,
  waitsForRun,
}: Player): void {
  const { step, speed, setSpeed, toggle, seek, stepBy } = playback;
  const speeds = speedsFor(run.lastStep);
  const shift = (by: number) => (): void =>
    setSpeed(speeds[clamp(speeds.indexOf(speed) + by, 0, speeds.length - 1)]);
  const back = slide && step <= slide.firstStep ? undefined : (): void => stepBy(-1);
  const forward =
    slide && step >= Math.min(link.display.until, run.lastStep) ? undefined : (): void => stepBy(1);
  const jumps = panel.jumps?.(run, step);

  const keys = {
    ' ': toggle,
    ...clickerKeys(back, forward, mode === 'page'),
    ',': jumps && (() => seek(jumps.back.to)),
    '.': jumps && (() => seek(jumps.forward.to)),
    Home: () => seek(0),
    End: () => seek(Infinity),
    '+': shift(1),
    '=': shift(1),
    '-': shift(-1),
  };
  // Until a slide's run is known, its lesson counts the presses.
  useKeys(link.display.predict || waitsForRun || (slide && solving) ? {} : keys);
}
