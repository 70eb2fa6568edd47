import type { ReactNode } from 'react';
import { Views } from '../../activities/watch/Views';
import type { Player } from '../../player/usePlayer';
import styles from './FullWindow.module.css';

/** A slide that is all picture, such as a chart. Its caption says the rest. */
export const StillSlide = ({ player }: { player: Player }): ReactNode => (
  <div className={styles.still}>
    <h1 className="unseen">{player.link.page.title()}</h1>
    <div>
      <Views player={player} alone />
    </div>
  </div>
);
