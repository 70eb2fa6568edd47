import { useReducedMotion } from 'framer-motion';
import { type CSSProperties, type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import { withSetup } from '../core/link';
import type { Pose } from '../ui/cards/flight';
import { CardMotionContext } from '../ui/cards/useFlight';
import { Box } from '../ui/layout';
import { type Size, useSize } from '../ui/useSize';
import type { Scene, StageProps } from './panel';
import styles from './Theater.module.css';
import { Transport } from './Transport';
import type { Player } from './usePlayer';

/** Faster than this, a flight would be a blur, so cards just take their places. */
const FASTEST_FLIGHT = 4;

/** The single step that led to this frame, or 0 after a jump, a new run or a resize. */
function useStride({ run, frame: { step } }: Scene, size: Size | undefined): number {
  const [seen, setSeen] = useState({ run, size, step, stride: 0 });
  if (seen.run === run && seen.size === size && seen.step === step) return seen.stride;
  const single = seen.run === run && seen.size === size && Math.abs(step - seen.step) === 1;
  const stride = single ? step - seen.step : 0;
  setSeen({ run, size, step, stride });
  return stride;
}

interface TheaterProps extends Partial<Pick<StageProps, 'withheld' | 'onPick'>> {
  player: Player;
  /** Keeps the length and the bands of the run off the transport, since they can be the result. */
  concealed?: boolean;
  /** A question, which takes the place of the transport and of the words about the next move. */
  children?: ReactNode;
}

/** The stage, the narration and the transport. */
export function Theater({
  player,
  withheld = false,
  onPick,
  concealed = false,
  children,
}: TheaterProps): ReactNode {
  const { panel, address, run, frame, playback, solving } = player;
  const [measure, size] = useSize();
  const stride = useStride(player, size);
  const still =
    useReducedMotion() || stride === 0 || (playback.playing && playback.speed > FASTEST_FLIGHT);
  const seconds = still ? 0 : 0.65 / Math.min(playback.speed, FASTEST_FLIGHT);
  const [departures] = useState(() => new Map<number, Pose>());
  const motion = useMemo(() => ({ seconds, departures }), [seconds, departures]);
  // The cards' own effects have run by now, so what is left is of cards that have gone.
  useLayoutEffect(() => departures.clear());

  const { made, next } = panel.puzzle.narrate(run, frame);
  const { setup, display } = address.link;
  const editor: StageProps['editing'] = {
    setup,
    change: (next) => address.update((link) => withSetup(link, next)),
    rewind: () => playback.seek(0),
  };
  const editing = display.mode === 'none' && !display.predict ? editor : undefined;

  return (
    <Box className={styles.theater}>
      <div
        ref={measure}
        className={styles.stage}
        style={{ '--phone-height': `${panel.phoneHeight(run.setup)}rem` } as CSSProperties}
        aria-busy={solving}
        data-stage
      >
        <CardMotionContext value={motion}>
          {size && <panel.Stage {...{ run, frame, size, stride, withheld, onPick, editing }} />}
        </CardMotionContext>
        {solving && <output className={styles.solving}>Working out the new run…</output>}
      </div>
      <div className={styles.controls}>
        <output
          aria-label="Narration"
          aria-live={playback.playing ? 'off' : 'polite'}
          className={styles.narration}
          data-brief={children !== undefined}
        >
          {withheld || (children && frame.step < run.lastStep) ? made : `${made} ${next}`}
        </output>
        {children ?? <Transport player={player} concealed={concealed} />}
      </div>
    </Box>
  );
}
