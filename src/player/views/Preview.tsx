import { type CSSProperties, type ReactNode, type Ref, useMemo } from 'react';
import { useSize } from '../../ui/useSize';
import type { View } from '../panel';
import type { Snapshot } from '../snapshot';
import styles from './Preview.module.css';
import { ViewFrame } from './ViewFrame';

interface PreviewProps {
  snapshot: Snapshot;
  view: View;
  /** The width to lay it out at, in em. The default is a projector's. */
  width?: number;
  /** Gets the picture at its full size, before it is scaled to fit. */
  ref?: Ref<HTMLDivElement>;
}

const ignore = (): void => {};

/** A tab's picture as a slide shows it, scaled to the width that it is given. */
export function Preview({ snapshot, view, width = 50, ref }: PreviewProps): ReactNode {
  const { panel, run, step, visible, played } = snapshot;
  const frame = useMemo(() => panel.puzzle.frameAt(run, step), [panel, run, step]);
  const [measure, size] = useSize();
  const style = {
    '--scale': size && size.width / (width * size.em),
    '--width': width,
  } as CSSProperties;
  return (
    <div ref={measure} className={styles.preview} style={style} inert>
      <div ref={ref}>
        <ViewFrame alone>
          <view.View
            {...{ run, frame, visible, played }}
            alone
            saves={false}
            seek={ignore}
            change={ignore}
          />
        </ViewFrame>
      </div>
    </div>
  );
}
