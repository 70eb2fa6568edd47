import type { ReactNode } from 'react';
import { speedsFor } from './playback';
import styles from './Transport.module.css';
import type { Playback } from './usePlayback';

const compact = new Intl.NumberFormat('en', { notation: 'compact' });

export const Speed = ({
  playback,
  lastStep,
}: {
  playback: Playback;
  lastStep: number;
}): ReactNode => (
  <select
    aria-label="Speed"
    className={styles.speed}
    value={playback.speed}
    onChange={({ target }) => playback.setSpeed(Number(target.value))}
  >
    {speedsFor(lastStep).map((speed) => (
      <option key={speed} value={speed}>
        {compact.format(speed).replace('K', 'k')}×
      </option>
    ))}
  </select>
);
