import { clsx } from 'clsx';
import { type ReactNode, use, useId } from 'react';
import type { Point } from '../geometry';
import styles from './marks.module.css';
import { CardMotionContext } from './useFlight';

/** Holds the marks of the coming move, and shows them once the cards have landed from this step. */
export function Cue({ step, children }: { step: number; children: ReactNode }): ReactNode {
  const { seconds } = use(CardMotionContext);
  return (
    <div
      key={seconds > 0 ? step : 'still'}
      className={clsx(styles.cue, seconds > 0 && styles.late)}
      style={{ animationDuration: `${seconds}s` }}
    >
      {children}
    </div>
  );
}

/** An arrow along an SVG path: dotted for the coming move, solid for a standing direction. */
export function Arrow({ path, solid }: { path: string; solid?: boolean }): ReactNode {
  const id = useId();
  return (
    <svg
      aria-hidden
      className={clsx(styles.arrow, solid && styles.solid)}
      data-arrow={solid ? 'direction' : 'move'}
    >
      <marker
        id={id}
        viewBox="0 0 10 10"
        refX="6"
        refY="5"
        markerWidth="4.5"
        markerHeight="4.5"
        orient="auto"
      >
        <path d="M0 0 10 5 0 10z" />
      </marker>
      <path d={path} markerEnd={`url(#${id})`} />
    </svg>
  );
}

/** The outline of the place where a card will land. With no width it is a bar between two cards. */
export const Slot = ({
  at,
  width,
  height,
}: {
  at: Point;
  width: number;
  height: number;
}): ReactNode => (
  <div
    className={width > 0 ? styles.slot : styles.bar}
    style={{ left: at.x, top: at.y, width, height }}
  />
);

interface CaptionProps {
  at: Point;
  /** Which of its sides is at the point. */
  anchor?: 'left' | 'center';
  /** Hides an arrow that passes behind it. */
  opaque?: boolean;
  small?: boolean;
  /** For a caption about the coming move. */
  accent?: boolean;
  children: ReactNode;
}

export const Caption = ({
  at,
  anchor,
  opaque,
  small,
  accent,
  children,
}: CaptionProps): ReactNode => (
  <span
    className={clsx(
      styles.caption,
      anchor === 'left' && styles.left,
      opaque && styles.opaque,
      small && styles.small,
      accent && styles.accent,
    )}
    style={{ left: at.x, top: at.y }}
  >
    {children}
  </span>
);

/** A line of notes along the top or the bottom of the stage. */
export const Strip = ({
  edge = 'top',
  children,
}: {
  edge?: 'top' | 'bottom';
  children: ReactNode;
}): ReactNode => <div className={clsx(styles.strip, styles[edge])}>{children}</div>;
