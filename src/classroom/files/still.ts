import { sentences } from '../../core/words';
import { narrationAt, sceneAt, type Snapshot } from '../../player/snapshot';
import type { Scene } from '../../scene/scene';
import { stageOfPoster } from './Poster';

/** One step, as a file shows it. */
export interface Still {
  scene: Scene;
  sentence?: string;
  /** A tab's picture, which then takes the scene's place. */
  picture?: Element;
}

export function stillAt(snapshot: Snapshot, step: number, withSentence = true): Still {
  const { made, next } = narrationAt(snapshot, snapshot.playable.frameAt(step));
  return {
    scene: sceneAt(snapshot, step, stageOfPoster(withSentence)),
    sentence: withSentence ? sentences(made, next) : undefined,
  };
}

export const fileName = ({ panel }: Snapshot): string => `deckstep-${panel.puzzle.id}`;
