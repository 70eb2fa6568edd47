import type { ReactNode } from 'react';
import { narrationAt } from '../snapshot';
import type { Player } from '../usePlayer';
import styles from './Narration.module.css';

interface NarrationProps {
  player: Player;
  /** Set after a wrong drop, when the rule for this move takes the sentence's place. */
  missed?: boolean;
  /** A game's own sentence, which takes its place too. */
  says?: string;
}

export function Narration({ player, missed, says }: NarrationProps): ReactNode {
  const { panel, link, run, frame, flight, playback } = player;
  const { made, next } = narrationAt(player, frame);
  // In an exercise, the question and its feedback speak of the coming move.
  const brief = link.display.predict;
  const silent = brief && !flight && frame.step < run.lastStep;
  return (
    <output
      aria-label="Narration"
      aria-live={playback.playing ? 'off' : 'polite'}
      className={styles.narration}
      data-narration={brief ? 'brief' : 'full'}
    >
      {missed ? (
        <p className={styles.missed}>Not there. {panel.puzzle.explain(run, frame)}</p>
      ) : says ? (
        <p>{says}</p>
      ) : (
        <p>
          {!(brief && flight) && <span className={flight && styles.past}>{made}</span>}
          {!silent && next && ` ${next}`}
        </p>
      )}
    </output>
  );
}
