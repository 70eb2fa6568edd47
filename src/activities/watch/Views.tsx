import { type ReactNode, useDeferredValue } from 'react';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import type { Frame } from '../../core/puzzles/puzzle';
import type { ViewProps } from '../../player/panel';
import { tabOf, tabsOf, viewOf } from '../../player/snapshot';
import { bringStageIntoView } from '../../player/stage/stageInView';
import type { Player } from '../../player/usePlayer';
import { ViewFrame } from '../../player/views/ViewFrame';
import { Boundary } from '../../ui/Boundary';
import { Alert, Box, Hint } from '../../ui/layout';
import { useMessage } from '../../ui/locale';
import { Tabs } from '../../ui/Tabs';

/** The tabs under the stage or, `alone`, just the chosen one's picture. */
export function Views({ player, alone }: { player: Player; alone?: boolean }): ReactNode {
  const { panel, host, run, frame, visible, played, playback } = player;
  const [refusal, setRefusal] = useMessage<{ frame: Frame; error: string }>();
  const [tab, view] = [tabOf(player), viewOf(player)];
  const props: ViewProps = {
    run,
    frame,
    visible,
    played,
    alone,
    saves: host.saves,
    seek(step) {
      playback.seek(step);
      bringStageIntoView();
    },
    change(setup, step, stay) {
      const error = player.change(setup, step);
      if (error) setRefusal({ frame, error });
      else if (!stay) bringStageIntoView();
    },
  };

  // Deferred, so that a slow picture never holds up the stage's next step.
  const drawn = useDeferredValue(
    <Boundary key={tab} resetOn={run}>
      {view ? (
        <view.View {...props} />
      ) : (
        <Hint>{t('This would give the answer away, so it shows with the answer.')}</Hint>
      )}
    </Boundary>,
  );
  const picture = (
    <ViewFrame alone={alone}>
      {drawn}
      {refusal?.frame === frame && <Alert>{refusal.error}</Alert>}
    </ViewFrame>
  );
  if (alone) return picture;
  return (
    <Box>
      <Tabs
        label={t('Views')}
        tabs={tabsOf(player).map((id) => ({ id, label: panel.views[id].label() }))}
        selected={tab}
        onSelect={(id) => {
          host.update((link) => withDisplay(link, { view: id }));
          if (panel.views[id].scene) bringStageIntoView();
        }}
      >
        {picture}
      </Tabs>
    </Box>
  );
}
