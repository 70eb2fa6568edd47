import type { ReactNode } from 'react';
import { withActivity } from '../../core/links/activity';
import { t } from '../../core/messages/t';
import { FoldedSetup } from '../../player/setup/Setup';
import type { Player } from '../../player/usePlayer';
import { Switch } from '../../ui/Field';
import { Box } from '../../ui/layout';
import { ActivityBox } from '../ActivityBox';
import styles from '../page.module.css';
import { Findings } from './Findings';

export function GuessPage({ player }: { player: Player }): ReactNode {
  const { host, link } = player;
  const askEveryMove = (on: boolean): void =>
    host.open(withActivity(link, on ? 'everyMove' : 'guess'));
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
            checked={link.display.activity === 'everyMove'}
            onChange={askEveryMove}
          />
          <FoldedSetup player={player} />
        </Box>
      </div>
    </>
  );
}
