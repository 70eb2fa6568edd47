import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { formatted, roughTime } from './amounts';
import styles from './Progress.module.css';

interface ProgressProps {
  label: string;
  fraction: number;
  /** The size of the decks that are being worked on. */
  cards: number;
  secondsLeft?: number;
}

export function Progress({ label, fraction, cards, secondsLeft }: ProgressProps): ReactNode {
  const percent = formatted(Math.floor(fraction * 100) / 100, { style: 'percent' });
  return (
    <div className={styles.progress}>
      <strong>{t('{n, plural, one {# card} other {# cards}}', { n: cards })}</strong>
      <progress aria-label={label} value={fraction} />
      <span>
        {secondsLeft === undefined
          ? percent
          : // Translators: {time} has an abbreviated unit, as in “3 min”.
            t('{percent}, about {time} left in all', { percent, time: roughTime(secondsLeft) })}
      </span>
    </div>
  );
}
