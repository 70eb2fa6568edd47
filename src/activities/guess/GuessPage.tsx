import type { ReactNode } from 'react';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import { FoldedSetup } from '../../player/setup/FoldedSetup';
import type { Player } from '../../player/usePlayer';
import { Switch } from '../../ui/Field';
import { Box } from '../../ui/layout';
import { ActivityBox } from '../ActivityBox';
import styles from '../page.module.css';
import { Findings } from './Findings';

export function GuessPage({ player }: { player: Player }): ReactNode {
  const { host, link } = player;
  const askEveryMove = (predict: boolean): void =>
    host.open(withDisplay(link, { predict, hide: !predict }));
  return (
    <>
      <div className={styles.stage}>
        <ActivityBox player={player} />
      </div>
      <div className={styles.aside}>
        <Findings player={player} />
        <Box className={styles.options}>
          <Switch
            label={t('Ask me every move')}
            checked={link.display.predict}
            onChange={askEveryMove}
          />
          <FoldedSetup player={player} />
        </Box>
      </div>
    </>
  );
}
