import { type ReactNode, useDeferredValue, useState } from 'react';
import { withDisplay } from '../../core/links/link';
import type { Frame } from '../../core/puzzles/puzzle';
import { Boundary } from '../../ui/Boundary';
import { onDemand } from '../../ui/Lazy';
import { Alert, Box, Hint, Stack } from '../../ui/layout';
import { Tabs } from '../../ui/Tabs';
import type { ViewProps } from '../panel';
import { bringStageIntoView } from '../stage/stageInView';
import type { Player } from '../usePlayer';
import styles from './Views.module.css';

const StepList = onDemand(async () => (await import('./StepList')).StepList);

/** Whether the chosen view would give a hidden answer away. The list never does. */
export function isPutAway({ panel, host, hiding }: Player): boolean {
  const view = panel.views[host.link.display.view];
  return hiding?.answer === true && view !== undefined && !view.discreet;
}

/** The tabs under the stage or, `alone`, just the chosen one's picture. */
export function Views({ player, alone }: { player: Player; alone?: boolean }): ReactNode {
  const { panel, host, run, frame, hiding, stage, staged, playback } = player;
  const [refusal, setRefusal] = useState<{ frame: Frame; error: string }>();
  const selected = host.link.display.view;
  const view = panel.views[selected];

  const props: ViewProps = {
    run,
    frame,
    alone,
    saves: host.policy.saves,
    hiding,
    stage,
    staged,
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

  function content(): ReactNode {
    if (!view) return <StepList {...props} puzzle={panel.puzzle} />;
    if (isPutAway(player))
      return <Hint>This would give the answer away, so it shows with the answer.</Hint>;
    return <view.View {...props} />;
  }

  // A heavy picture follows the stage in a task of its own, and gives way to the next step.
  const drawn = useDeferredValue(
    <Boundary key={selected} resetOn={run}>
      {content()}
    </Boundary>,
  );

  const picture = (
    <div className={styles.view} data-alone={alone}>
      <Stack>
        {drawn}
        {refusal?.frame === frame && <Alert>{refusal.error}</Alert>}
      </Stack>
    </div>
  );
  if (alone) return picture;
  return (
    <Box>
      <Tabs
        label="Views"
        tabs={panel.puzzle.views.map((id) => ({ id, label: panel.views[id]?.label ?? 'List' }))}
        selected={selected}
        onSelect={(id) => host.update((link) => withDisplay(link, { view: id }))}
      >
        {picture}
      </Tabs>
    </Box>
  );
}
