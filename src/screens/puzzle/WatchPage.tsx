import type { ReactNode } from 'react';
import { Result } from '../../player/Result';
import { SetupBox } from '../../player/setup/Setup';
import { useStageEditor } from '../../player/setup/useStageEditor';
import { PlayBox } from '../../player/stage/PlayBox';
import { Solution } from '../../player/tabs/Solution';
import { Views } from '../../player/tabs/Views';
import type { Player } from '../../player/usePlayer';
import styles from './PuzzlePage.module.css';

export function WatchPage({ player }: { player: Player }): ReactNode {
  const [editor, editButton] = useStageEditor(player);
  return (
    <>
      <div className={styles.stage}>
        <PlayBox player={player} instead={editor} />
      </div>
      <div className={styles.aside}>
        <SetupBox player={player}>{editButton}</SetupBox>
        <Result player={player} />
        <Solution player={player} />
      </div>
      <div className={styles.below}>
        <Views player={player} />
      </div>
    </>
  );
}
