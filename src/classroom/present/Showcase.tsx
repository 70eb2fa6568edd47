import type { ReactNode } from 'react';
import type { Beside } from '../../player/address';
import { Code } from '../../player/Code';
import { Setup } from '../../player/Setup';
import type { Player } from '../../player/usePlayer';
import { Views } from '../../player/Views';
import styles from './Showcase.module.css';

const PARTS = { setup: Setup, code: Code, picture: Views };

interface ShowcaseProps {
  player: Player;
  beside?: Beside;
  children: ReactNode;
}

/** A theater that fills the room it is given, with at most one other part beside it. */
export function Showcase({ player, beside, children }: ShowcaseProps): ReactNode {
  const Part = beside && PARTS[beside];
  return (
    <div className={styles.showcase} data-beside={beside}>
      <h1 className="unseen">{player.panel.puzzle.title}</h1>
      {children}
      {Part && <Part player={player} />}
    </div>
  );
}
