import { clsx } from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Card.module.css';
import type { Pose } from './flight';
import { useFlight } from './useFlight';
import type { Paint } from './palette';

export const CARD_RATIO = 1.4;

interface CardProps {
  /** The same physical card keeps its id wherever it goes. */
  id: number;
  label: string;
  pose: Pose;
  width: number;
  paint?: Paint;
  /** Set on the card that travels: the height that its flight reaches. */
  peak?: number;
  mark?: 'lifted' | 'landed' | 'match' | 'between' | 'selected' | 'pile';
  /** Follows the label for screen readers. */
  note?: string;
  /** Makes the card a button. */
  button?: ComponentProps<'button'>;
}

/** The largest type, as a share of the card's width, at which a label fits on one line. */
function typeScale(label: string): number {
  const length = Array.from(label).length;
  return Math.min(0.54, 1.32 / (/\p{Emoji_Presentation}/u.test(label) ? 2.8 : length));
}

/** One card of a list. It stays mounted, and moves to each new pose. */
export function Card({
  id,
  label,
  pose,
  width,
  paint,
  peak,
  mark,
  note,
  button,
}: CardProps): ReactNode {
  const element = useFlight(id, pose, peak);
  const hasCorner = width * (pose.scale ?? 1) > 60 && /^(\d{1,3}|..?)$/u.test(label);
  const face = {
    className: clsx(styles.face, mark && styles[mark]),
    style: paint,
    'data-corner': hasCorner ? label : undefined,
  };
  const text = (
    <>
      <span style={{ fontSize: Math.max(width * typeScale(label), 8) }}>{label}</span>
      {note && <span className="unseen">, {note}</span>}
    </>
  );

  return (
    <li
      ref={element}
      className={clsx(styles.card, peak !== undefined && styles.flying)}
      style={{ fontSize: width }}
    >
      {button ? (
        <button type="button" {...button} {...face}>
          {text}
        </button>
      ) : (
        <div {...face}>{text}</div>
      )}
    </li>
  );
}

export const CardList = ({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactNode => (
  <ol aria-label={label} className={styles.list}>
    {children}
  </ol>
);
