import type { PropsWithChildren, ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { Box, Inline } from '../../ui/layout';
import type { Player } from '../usePlayer';
import { Examples } from './Examples';
import styles from './Setup.module.css';
import { SetupFields } from './SetupFields';

/** A puzzle's fields, under its examples and any further buttons. */
export const SetupBox = ({
  player,
  children,
}: PropsWithChildren<{ player: Player }>): ReactNode => (
  <Box title={t('Set-up')} className={styles.box}>
    {children}
    <Examples player={player} />
    <SetupFields host={player.host} />
  </Box>
);

/** The fields and examples without a box, for a collapsible section. */
export const PlainSetup = ({ player }: { player: Player }): ReactNode => (
  <>
    <SetupFields host={player.host} />
    <Inline>
      <Examples player={player} />
    </Inline>
  </>
);
