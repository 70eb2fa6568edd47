import { type ReactNode } from 'react';
import { currentLocale, isolated, t } from '../../core/messages/t';
import { useLocalized } from '../../ui/locale';
import { speedsFor } from './playback';
import styles from './Transport.module.css';
import type { Playback } from './usePlayback';

export function Speed({ playback, lastStep }: { playback: Playback; lastStep: number }): ReactNode {
  const compact = useLocalized(
    () => new Intl.NumberFormat(`${currentLocale()}-u-nu-latn`, { notation: 'compact' }),
    [],
  );
  return (
    <select
      aria-label={t('Speed')}
      className={styles.speed}
      value={playback.speed}
      onChange={({ target }) => playback.setSpeed(Number(target.value))}
    >
      {speedsFor(lastStep).map((speed) => (
        <option key={speed} value={speed}>
          {`${isolated(compact.format(speed).replace('K', 'k'))}×`}
        </option>
      ))}
    </select>
  );
}
