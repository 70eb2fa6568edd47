import type { ReactNode } from 'react';
import { FoldedSetup } from '../../player/setup/FoldedSetup';
import { PlayBox } from '../../player/stage/PlayBox';
import type { Player } from '../../player/usePlayer';
import { Box } from '../../ui/layout';
import { CodeTabs } from './CodeTabs';
import styles from './PuzzlePage.module.css';

export const CodePage = ({ player }: { player: Player }): ReactNode => (
  <>
    <div className={styles.stage}>
      <PlayBox player={player} />
    </div>
    <div className={styles.aside}>
      <CodeTabs player={player} />
    </div>
    <Box className={`${styles.below} ${styles.options}`}>
      <FoldedSetup player={player} />
    </Box>
  </>
);
