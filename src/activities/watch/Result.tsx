import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { bringStageIntoView } from '../../player/stage/stageInView';
import type { Player } from '../../player/usePlayer';
import { Box, Hint } from '../../ui/layout';

export const Result = ({
  player: { panel, run, solving, visible, change },
}: {
  player: Player;
}): ReactNode => (
  <Box title={t('Result')}>
    {solving || !visible.answer ? (
      <Hint>{solving ? t('Working it out…') : t('It shows at the last step.')}</Hint>
    ) : (
      <panel.Result run={run} change={(...args) => change(...args) ?? bringStageIntoView()} />
    )}
  </Box>
);
