import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { Fold } from '../../ui/layout';
import type { Player } from '../usePlayer';
import { PlainSetup } from './Setup';

/** The set-up on a page that has another job. A fault in the link's set-up unfolds it. */
export function FoldedSetup({ player }: { player: Player }): ReactNode {
  return (
    <Fold label={t('Change the set-up')} open={player.host.faults.some(({ problem }) => problem)}>
      <PlainSetup player={player} />
    </Fold>
  );
}
