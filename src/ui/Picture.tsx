import { memo, type MouseEvent, type ReactNode } from 'react';
import type { Point, Size } from '../scene/geometry';
import styles from './Picture.module.css';
import { useSize } from './useSize';

export interface LegendEntry {
  label: string;
  color: string;
  shape?: 'dot' | 'diamond' | 'frame' | 'line';
}

export interface PictureProps {
  /** What the picture shows, for someone who cannot see it. */
  description: string;
  /** In rem. A picture takes the width that it is given, and never scrolls. */
  height?: number;
  maxWidth?: number;
  legend?: LegendEntry[];
  onPick?: (point: Point, size: Size) => void;
  children: (size: Size) => ReactNode;
}

export const Legend = memo(({ entries }: { entries: LegendEntry[] }): ReactNode => (
  <p className={styles.legend}>
    {entries.map(({ label, color, shape }) => (
      <span key={label}>
        <i data-shape={shape} style={{ color }} />
        <span>{`${label} `}</span>
      </span>
    ))}
  </p>
));

/** An SVG drawn at its real size, so that its text never shrinks. */
export function Picture({
  description,
  height = 12,
  maxWidth,
  legend,
  onPick,
  children,
}: PictureProps): ReactNode {
  const [measure, size] = useSize();

  function pick({ clientX, clientY, currentTarget }: MouseEvent): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    if (size) onPick?.({ x: clientX - left, y: clientY - top }, size);
  }

  return (
    <div>
      <div
        ref={measure}
        dir="ltr"
        style={{
          height: `var(--picture-height, ${height}rem)`,
          maxWidth: maxWidth && `${maxWidth}rem`,
        }}
      >
        {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/prefer-tag-over-role -- A click only moves the timeline, which the keys do too; and an img cannot hold a drawing. */}
        <svg
          role="img"
          aria-label={description}
          className={styles.picture}
          cursor={onPick && 'pointer'}
          onClick={pick}
        >
          {size && children(size)}
        </svg>
      </div>
      {legend && <Legend entries={legend} />}
    </div>
  );
}
