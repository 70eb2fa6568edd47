import type { ReactNode } from 'react';
import { Drawing } from '../../scene/Drawing';
import type { Size } from '../../scene/geometry';
import { areaOf, type Mark, piecesOf, type Scene } from '../../scene/scene';
import { pictureOf, sceneAt, type Snapshot } from '../snapshot';
import { Preview } from './Preview';
import styles from './Preview.module.css';

const SIZE = { width: 480, height: 270, em: 16 };

/** The marks that pieces lie on. */
const UNDERLAYS: Mark['kind'][] = ['table', 'row', 'lit-row'];

/** The view box that just holds a scene's pieces. */
function viewBoxAround(scene: Scene): string {
  const areas = piecesOf(scene).map(areaOf);
  const span = (at: 'x' | 'y', extent: 'width' | 'height'): number[] => {
    const edges = areas.flatMap((area) =>
      [-1, 1].map((side) => area[at] + side * (area[extent] / 2 + scene.size.em)),
    );
    return [Math.min(...edges), Math.max(...edges) - Math.min(...edges)];
  };
  const [[x, width], [y, height]] = [span('x', 'width'), span('y', 'height')];
  return [x, y, width, height].join(' ');
}

interface SmallPictureProps {
  snapshot: Snapshot;
  /** Whether the tab's picture takes the stage's place, if it has one. */
  pictured: boolean;
  size?: Size;
  /** Leaves out the words and arrows, which would be too small, and fills the room with the pieces. */
  bare?: boolean;
}

/** A step at rest, scaled to the room that it is given. */
export function SmallPicture({
  snapshot,
  pictured,
  size = SIZE,
  bare,
}: SmallPictureProps): ReactNode {
  const view = pictured && pictureOf(snapshot);
  if (view)
    return (
      <Preview
        snapshot={snapshot}
        view={view}
        width={size === SIZE ? undefined : size.width / size.em}
      />
    );
  const scene = sceneAt(snapshot, snapshot.step, size);
  const marks = scene.marks.filter(({ kind }) => !bare || UNDERLAYS.includes(kind));
  return (
    <svg
      viewBox={bare ? viewBoxAround(scene) : `0 0 ${size.width} ${size.height}`}
      className={styles.stage}
      aria-hidden
    >
      <Drawing scene={{ ...scene, marks }} />
    </svg>
  );
}
