import { type ReactNode, useCallback, useMemo, useState, useSyncExternalStore } from 'react';
import type { Frame } from '../../core/puzzles/puzzle';
import { Drawing, type Picking } from '../../scene/Drawing';
import { scaledDown, type Size } from '../../scene/geometry';
import { between, carried } from '../../scene/motion';
import type { Scene } from '../../scene/scene';
import { useLocalized } from '../../ui/locale';
import type { Staging } from '../panel';
import { stagingOf, viewOf } from '../snapshot';
import type { Player } from '../usePlayer';
import styles from './Stage.module.css';
import { type Flight, useFlight } from './useFlight';
import { type Drag, type Hand, useHand } from './useHand';

interface StageProps {
  player: Player;
  size: Size;
  hint?: Staging['hint'];
  hand?: Hand;
  picking?: Picking;
}

function useLayout({ player, size, hint }: StageProps, frame: Frame): Scene {
  const { playable } = player;
  const { hidesMove, asksMoves, view } = stagingOf(player, frame.step, size);
  const hinted = (frame.step === 0 || hint === 'guess') && playable.lastStep > 0 ? hint : undefined;
  return useLocalized(
    () =>
      playable.scene(frame, { size: scaledDown(size), hidesMove, asksMoves, view, hint: hinted }),
    [playable, frame, size, hidesMove, asksMoves, view, hinted],
  );
}

/** What the stage is showing: a scene at rest, or the way to it from `start`. */
interface Showing {
  frame: Frame;
  rest: Scene;
  narrated: Scene;
  flight?: Flight;
  start?: Scene;
}

function sceneOn({ frame, rest, narrated, flight, start }: Showing, drag?: Drag): Scene {
  const scene = flight && start ? between(start, rest, flight.progress.get(), narrated) : rest;
  return drag?.frame === frame ? carried(scene, drag.piece, drag.by, drag.over) : scene;
}

/** The live drawing of a puzzle. A flight starts from wherever the last one, or a hand, left off. */
export function Stage(props: StageProps): ReactNode {
  const { player, hand, picking } = props;
  const { playable, destination: frame } = player;
  // Into a tab's own layout and out of it, the cards fly as if that were one step.
  const rearranging = useFlight(playable, viewOf(player)?.scene ? 1 : 0, 1, false);
  const flight = player.flight ?? rearranging;
  const rest = useLayout(props, frame);
  const coming = useLayout(props, player.frame);
  const makesMove = flight === player.flight;
  const narrated = useMemo(
    () => (makesMove ? coming : { ...coming, move: undefined }),
    [coming, makesMove],
  );
  const [handlers, drag] = useHand(rest, frame, hand);

  const [last, setLast] = useState<Showing>({ frame, rest, narrated });
  let showing = last;
  if (last.rest !== rest || last.narrated !== narrated || last.flight !== flight) {
    const start = flight && (flight === last.flight ? last.start : sceneOn(last, drag));
    setLast((showing = { frame, rest, narrated, flight, start }));
  }
  const moment = useSyncExternalStore(
    useCallback((redraw: () => void) => flight?.progress.subscribe(redraw) ?? (() => {}), [flight]),
    () => flight?.progress.get(),
  );

  return (
    <div
      {...handlers}
      dir="ltr"
      translate="no"
      className={styles.stage}
      data-playable={hand !== undefined}
      data-moving={moment !== undefined || drag !== undefined}
    >
      <Drawing scene={{ ...sceneOn(showing, drag), tag: player.tag }} picking={picking} />
    </div>
  );
}
