import { type ReactNode, useCallback, useMemo, useState, useSyncExternalStore } from 'react';
import type { Frame } from '../../core/puzzles/puzzle';
import { Drawing, type Picking } from '../../scene/Drawing';
import { scaledDown, type Size } from '../../scene/geometry';
import { between, withDragged } from '../../scene/motion';
import type { Scene } from '../../scene/scene';
import { useLocalized } from '../../ui/locale';
import type { SceneOptions } from '../panel';
import { sceneOptionsOf, viewOf } from '../snapshot';
import type { Player } from '../usePlayer';
import styles from './Stage.module.css';
import { type Drag, type DragHandlers, useDrag } from './useDrag';
import { type Flight, useFlight } from './useFlight';

interface StageProps {
  player: Player;
  size: Size;
  hint?: SceneOptions['hint'];
  hand?: DragHandlers;
  picking?: Picking;
}

function useLayout({ player, size, hint }: StageProps, frame: Frame): Scene {
  const { playable } = player;
  const { hidesMove, asksMoves, view } = sceneOptionsOf(player, frame.step, size);
  const hinted = (frame.step === 0 || hint === 'guess') && playable.lastStep > 0 ? hint : undefined;
  return useLocalized(
    () =>
      playable.scene(frame, { size: scaledDown(size), hidesMove, asksMoves, view, hint: hinted }),
    [playable, frame, size, hidesMove, asksMoves, view, hinted],
  );
}

/** What the stage shows: the scene `rest` or, during a flight, a blend from `start` to it. */
interface Showing {
  frame: Frame;
  rest: Scene;
  narrated: Scene;
  flight?: Flight;
  start?: Scene;
}

function sceneOn({ frame, rest, narrated, flight, start }: Showing, drag?: Drag): Scene {
  const scene = flight && start ? between(start, rest, flight.progress.get(), narrated) : rest;
  return drag?.frame === frame ? withDragged(scene, drag.piece, drag.by, drag.over) : scene;
}

/** The animated drawing of a puzzle. A flight starts where the last flight or drag ended. */
export function Stage(props: StageProps): ReactNode {
  const { player, hand, picking } = props;
  const { playable, destination: frame } = player;
  // Switching to or from a tab with its own layout is animated like one step.
  const rearranging = useFlight(playable, viewOf(player)?.scene ? 1 : 0, 1, false);
  const flight = player.flight ?? rearranging;
  const rest = useLayout(props, frame);
  const coming = useLayout(props, player.frame);
  const makesMove = flight === player.flight;
  const narrated = useMemo(
    () => (makesMove ? coming : { ...coming, move: undefined }),
    [coming, makesMove],
  );
  const [handlers, drag] = useDrag(rest, frame, hand);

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
