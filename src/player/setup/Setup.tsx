import { type ReactNode, useState } from 'react';
import { Box, Fold, Inline } from '../../ui/layout';
import type { Player } from '../usePlayer';
import { Examples } from './Examples';
import styles from './Setup.module.css';
import { SetupFields } from './SetupFields';

/** A puzzle's fields, under its examples and any further buttons. */
export const SetupBox = ({
  player,
  children,
}: {
  player: Player;
  children?: ReactNode;
}): ReactNode => (
  <Box title="Set-up" className={styles.box}>
    {children}
    <Examples player={player} />
    <SetupFields host={player.host} />
  </Box>
);

/** The same, for a page that has another job. A fault in the link's set-up unfolds it. */
export function FoldedSetup({ player }: { player: Player }): ReactNode {
  const [open] = useState(player.host.faults.some(({ problem }) => problem));
  return (
    <Fold label="Change the set-up" open={open}>
      <SetupFields host={player.host} />
      <Inline>
        <Examples player={player} />
      </Inline>
    </Fold>
  );
}
