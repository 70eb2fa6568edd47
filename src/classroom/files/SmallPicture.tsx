import type { ReactNode } from 'react';
import { pictureOf, sceneAt, type Snapshot } from '../../player/snapshot';
import { Drawing } from '../../scene/Drawing';
import type { Size } from '../../scene/geometry';
import { Preview } from './Preview';
import styles from './Preview.module.css';

const SIZE = { width: 480, height: 270, em: 16 };

interface SmallPictureProps {
  snapshot: Snapshot;
  /** Whether the tab's picture takes the stage's place, if it has one. */
  pictured: boolean;
  size?: Size;
}

/** A step at rest, scaled to the room that it is given. */
export function SmallPicture({ snapshot, pictured, size = SIZE }: SmallPictureProps): ReactNode {
  const view = pictured && pictureOf(snapshot);
  if (view) return <Preview snapshot={snapshot} view={view} />;
  return (
    <svg viewBox={`0 0 ${size.width} ${size.height}`} className={styles.stage} aria-hidden>
      <Drawing scene={sceneAt(snapshot, snapshot.step, size)} />
    </svg>
  );
}
