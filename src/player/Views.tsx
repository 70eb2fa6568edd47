import type { ReactNode } from 'react';
import { withDisplay } from '../core/link';
import { Boundary } from '../ui/Boundary';
import { Box } from '../ui/layout';
import { Tabs } from '../ui/Tabs';
import { StepList } from './StepList';
import type { Player } from './usePlayer';
import styles from './Views.module.css';

/** The tabs under the stage. */
export function Views({ player }: { player: Player }): ReactNode {
  const { panel, address, run, frame, playback, change } = player;
  const selected = address.link.display.view;
  const view = panel.views[selected];
  return (
    <Box>
      <Tabs
        label="Views"
        tabs={panel.puzzle.views.map((id) => ({ id, label: panel.views[id]?.label ?? 'List' }))}
        selected={selected}
        onSelect={(id) => address.update((link) => withDisplay(link, { view: id }))}
      >
        <div className={styles.view}>
          <Boundary key={selected} resetOn={run}>
            {view ? (
              <view.View run={run} frame={frame} seek={playback.seek} change={change} />
            ) : (
              <StepList player={player} />
            )}
          </Boundary>
        </div>
      </Tabs>
    </Box>
  );
}
