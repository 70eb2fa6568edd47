import { memo, type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import type { Point } from './geometry';
import { Scroller } from './layout';
import styles from './Picture.module.css';
import { type Size, useSize } from './useSize';

export interface LegendEntry {
  label: string;
  color: string;
  shape?: 'dot' | 'diamond' | 'frame' | 'dashed' | 'line';
}

export interface PictureProps {
  name: string;
  /** What the picture shows, for someone who cannot see it. */
  description: string;
  /** In rem. A picture scrolls sideways rather than shrink below its least width. */
  height?: number;
  minWidth?: number;
  maxWidth?: number;
  legend?: LegendEntry[];
  /** The spot that must stay in view when the picture scrolls. */
  focusX?: (size: Size) => number;
  onPick?: (point: Point, size: Size) => void;
  children: (size: Size) => ReactNode;
}

export const Legend = memo(({ entries }: { entries: LegendEntry[] }): ReactNode => (
  <p className={styles.legend}>
    {entries.map(({ label, color, shape }) => (
      <span key={label}>
        <i data-shape={shape} style={{ color }} />
        {label}{' '}
      </span>
    ))}
  </p>
));

/** An SVG drawn at its real size, so that its text never shrinks. */
export function Picture({
  name,
  description,
  height = 12,
  minWidth = 38,
  maxWidth,
  legend,
  focusX,
  onPick,
  children,
}: PictureProps): ReactNode {
  const [measure, size] = useSize();
  const svg = useRef<SVGSVGElement>(null);
  const focus = size && focusX?.(size);
  const mayScroll = size !== undefined && size.width <= minWidth * size.em + 1;

  useEffect(() => {
    const scroller = svg.current?.closest('section');
    if (!mayScroll || !scroller || focus === undefined) return;
    const offset = focus - scroller.scrollLeft;
    if (offset < 20 || offset > scroller.clientWidth - 20)
      scroller.scrollLeft = focus - scroller.clientWidth / 2;
  }, [focus, mayScroll]);

  function pick({ clientX, clientY, currentTarget }: MouseEvent): void {
    const { left, top } = currentTarget.getBoundingClientRect();
    if (size) onPick?.({ x: clientX - left, y: clientY - top }, size);
  }

  return (
    <div>
      <Scroller label={name}>
        <div
          ref={measure}
          style={{
            height: `${height}rem`,
            minWidth: `${minWidth}rem`,
            maxWidth: maxWidth && `${maxWidth}rem`,
          }}
        >
          {/* oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions, jsx-a11y/prefer-tag-over-role -- A click only moves the timeline, which the keys do too; and an img cannot hold a drawing. */}
          <svg
            ref={svg}
            role="img"
            aria-label={description}
            className={styles.picture}
            cursor={onPick && 'pointer'}
            onClick={pick}
          >
            {size && children(size)}
          </svg>
        </div>
      </Scroller>
      {legend && <Legend entries={legend} />}
    </div>
  );
}
