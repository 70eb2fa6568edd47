import { fillsWindow } from '../../core/links/display';
import { clamp } from '../../core/math';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import type { Player } from '../usePlayer';
import { speedsFor } from './playback';

/** The keys of the transport, if the page shows one. */
export function useTransportKeys(
  { host: { link, mode, slide }, playable, playback, solving }: Player,
  enabled: boolean,
): void {
  const { step, speed, setSpeed, toggle, seek, stepBy } = playback;
  const speeds = speedsFor(playable.lastStep);
  const shift = (by: number) => (): void =>
    setSpeed(speeds[clamp(speeds.indexOf(speed) + by, 0, speeds.length - 1)]);
  const back = slide && step <= slide.firstStep ? undefined : (): void => stepBy(-1);
  const forward =
    slide && step >= Math.min(link.display.until, playable.lastStep)
      ? undefined
      : (): void => stepBy(1);
  const jumps = playable.jumps?.(step);

  const keys = {
    ' ': toggle,
    ...clickerKeys(back, forward, !fillsWindow(mode)),
    ',': jumps && (() => seek(jumps.back.to)),
    '.': jumps && (() => seek(jumps.forward.to)),
    Home: () => seek(0),
    End: () => seek(Infinity),
    // Guess sets its own pace.
    ...(link.display.activity !== 'guess' && { '+': shift(1), '=': shift(1), '-': shift(-1) }),
  };
  // While a slide's run is being solved, its lesson handles the keys.
  useKeys(enabled && !(slide && solving) ? keys : {});
}
