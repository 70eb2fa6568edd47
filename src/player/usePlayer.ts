import { useMemo } from 'react';
import { withDisplay, withSetup } from '../core/link';
import type { Values } from '../core/param';
import type { Run } from '../core/puzzle';
import type { Address } from './address';
import type { Panel, Scene } from './panel';
import { type Playback, usePlayback } from './usePlayback';

/** A puzzle in play: all that the parts of a page need. */
export interface Player extends Scene {
  panel: Panel;
  address: Address;
  playback: Playback;
  /** Whether `run` is the last good one while a worker solves the link's set-up. */
  solving: boolean;
  change: (setup: Values, step?: number) => void;
}

export function usePlayer(panel: Panel, address: Address, run: Run): Player {
  const playback = usePlayback(address, run);
  const frame = useMemo(
    () => panel.puzzle.frameAt(run, playback.step),
    [panel, run, playback.step],
  );
  const { link, open } = address;
  return {
    panel,
    address,
    run,
    frame,
    playback,
    solving: run.setup !== link.setup,
    change: (setup, step = 0) =>
      open(withDisplay(withSetup(link, { ...link.setup, ...setup }), { step })),
  };
}
