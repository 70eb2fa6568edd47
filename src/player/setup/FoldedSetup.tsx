import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { Fold } from '../../ui/layout';
import type { Player } from '../usePlayer';
import { PlainSetup } from './Setup';

/** The set-up form, collapsed. It opens by itself if the link's set-up is invalid. */
export const FoldedSetup = ({ player }: { player: Player }): ReactNode => (
  <Fold label={t('Change the set-up')} open={player.host.faults.some(({ problem }) => problem)}>
    <PlainSetup player={player} />
  </Fold>
);
