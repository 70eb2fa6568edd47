import type { ReactNode } from 'react';
import { withActivity } from '../../core/links/activity';
import { t } from '../../core/messages/t';
import { FoldedSetup } from '../../player/setup/Setup';
import type { Player } from '../../player/usePlayer';
import { Switch } from '../../ui/Field';
import { Inline } from '../../ui/layout';
import { ActivityBox } from '../ActivityBox';
import styles from '../page.module.css';
import { FindingsTools } from './FindingsTools';

/** The game fills the first screen. Under it are the options, which a pupils' link leaves out. */
export function GuessPage({ player }: { player: Player }): ReactNode {
  const { host, link } = player;
  const asksMoves = link.display.activity === 'everyMove';
  const askEveryMove = (on: boolean): void =>
    host.open(withActivity(link, on ? 'everyMove' : 'guess'));
  return (
    <>
      <div className={styles.stage}>
        <ActivityBox player={player} />
      </div>
      {!asksMoves && (
        <Inline>
          <FindingsTools player={player} />
        </Inline>
      )}
      {host.mode === 'page' && (
        <FoldedSetup player={player}>
          <Switch label={t('Ask me every move')} checked={asksMoves} onChange={askEveryMove} />
        </FoldedSetup>
      )}
    </>
  );
}
