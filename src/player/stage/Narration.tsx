import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import { narrationAt } from '../snapshot';
import type { Player } from '../usePlayer';
import styles from './Narration.module.css';

interface NarrationProps {
  player: Player;
  /** Set after a wrong drop, when the rule for this move takes the sentence's place. */
  missed?: boolean;
  /** Shown in place of the narration. */
  message?: string;
}

export function Narration({ player, missed, message }: NarrationProps): ReactNode {
  const { link, playable, frame, flight, playback } = player;
  const { made, next } = narrationAt(player, frame);
  // In an exercise, the question and its feedback speak of the coming move.
  const brief = link.display.activity === 'everyMove';
  const silent = brief && !flight && frame.step < playable.lastStep;
  // Translators: a card was dropped in the wrong place.
  const said = missed ? sentences(t('Not there.'), playable.explain?.(frame)) : message;
  return (
    <output
      aria-label={t('Narration')}
      aria-live={playback.playing ? 'off' : 'polite'}
      className={styles.narration}
      data-narration={brief ? 'brief' : 'full'}
    >
      {said ? (
        <p className={missed ? styles.missed : undefined}>{said}</p>
      ) : (
        <p>
          {!(brief && flight) && <span className={flight && styles.past}>{made}</span>}
          {!silent && <span>{sentences(made, next).slice(made.length)}</span>}
        </p>
      )}
    </output>
  );
}
