import { clamp } from '../../core/math';
import { useKeys } from '../../ui/useKeys';
import { speedsFor } from './usePlayback';
import type { Player } from '../usePlayer';

/** The transport's keys, which Predict does without. */
export function useTransportKeys({
  panel,
  host: { link, policy, slide },
  run,
  playback,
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
    ArrowLeft: back,
    PageUp: back,
    ArrowRight: forward,
    PageDown: forward,
    ',': jumps && (() => seek(jumps.back.to)),
    '.': jumps && (() => seek(jumps.forward.to)),
    Home: () => seek(0),
    End: () => seek(Infinity),
    '+': shift(1),
    '=': shift(1),
    '-': shift(-1),
  };
  useKeys(policy.answer === 'quizzed' ? {} : keys);
}
