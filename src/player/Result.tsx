import type { ReactNode } from 'react';
import { t } from '../core/messages/t';
import { Box, Hint } from '../ui/layout';
import { bringStageIntoView } from './stage/stageInView';
import type { Player } from './usePlayer';

export const Result = ({
  player: { panel, run, solving, change },
}: {
  player: Player;
}): ReactNode => (
  <Box title={t('Result')}>
    {solving ? (
      <Hint>{t('Working it out…')}</Hint>
    ) : (
      <panel.Result run={run} change={(...args) => change(...args) ?? bringStageIntoView()} />
    )}
  </Box>
);
