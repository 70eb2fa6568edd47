import type { PropsWithChildren, ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { Box, Fold, Inline } from '../../ui/layout';
import type { Player } from '../usePlayer';
import { Examples } from './Examples';
import styles from './Setup.module.css';
import { SetupFields } from './SetupFields';

type Props = PropsWithChildren<{ player: Player }>;

/** A puzzle's fields, under its examples and any further buttons. */
export const SetupBox = ({ player, children }: Props): ReactNode => (
  <Box title={t('Set-up')} className={styles.box}>
    {children}
    <Examples player={player} />
    <SetupFields host={player.host} />
  </Box>
);

/** The set-up form, collapsed under any further options. It opens if the link's set-up is invalid. */
export const FoldedSetup = ({ player, children }: Props): ReactNode => (
  <Box className={styles.folded}>
    {children}
    <Fold label={t('Change the set-up')} open={player.host.faults.some(({ problem }) => problem)}>
      <SetupFields host={player.host} />
      <Inline>
        <Examples player={player} />
      </Inline>
    </Fold>
  </Box>
);
