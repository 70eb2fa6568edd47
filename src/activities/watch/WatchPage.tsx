import type { ReactNode } from 'react';
import { SetupBox } from '../../player/setup/Setup';
import { useStageEditor } from '../../player/setup/useStageEditor';
import { PlayBox } from '../../player/stage/PlayBox';
import type { Player } from '../../player/usePlayer';
import { Stack } from '../../ui/layout';
import styles from '../page.module.css';
import { Result } from './Result';
import { Solution } from './Solution';
import { Views } from './Views';

export function WatchPage({ player }: { player: Player }): ReactNode {
  const [editor, editButton] = useStageEditor(player);
  return (
    <>
      <div className={styles.stage}>
        <PlayBox player={player} replacement={editor} />
      </div>
      <Stack className={styles.aside}>
        <SetupBox player={player}>{editButton}</SetupBox>
        <Result player={player} />
        {player.visible.solution && <Solution player={player} />}
      </Stack>

      <Views player={player} />
    </>
  );
}
