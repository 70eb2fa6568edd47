import { type ReactNode, useState } from 'react';
import { bringStageIntoView } from '../../player/stage/stageInView';
import { Solution } from '../../player/tabs/Solution';
import { ViewFrame } from '../../player/tabs/ViewFrame';
import type { Player } from '../../player/usePlayer';
import { Box } from '../../ui/layout';
import { Tabs } from '../../ui/Tabs';

/** A programmer's tools: the checker of her output, and the solution unless that is hidden. */
export function CodeTabs({ player }: { player: Player }): ReactNode {
  const { panel, host, run, visible, change } = player;
  const [chosen, choose] = useState('output');
  const tabs = [
    ...(panel.Checker ? [{ id: 'output', label: 'Check your output' }] : []),
    ...(visible.solution ? [{ id: 'solution', label: 'Solution' }] : []),
  ];
  const selected = (tabs.find(({ id }) => id === chosen) ?? tabs.at(0))?.id;
  if (!selected)
    return (
      <Box title="Your program">
        <p>This link hides the solution. Write your own, and compare its moves with the stage.</p>
      </Box>
    );

  return (
    <Box>
      <Tabs label="Code" tabs={tabs} selected={selected} onSelect={choose}>
        {selected === 'output' && panel.Checker ? (
          <ViewFrame>
            <panel.Checker
              {...{ run, visible }}
              saves={host.saves}
              change={(setup, step) =>
                change(setup, step) ?? (step !== undefined && bringStageIntoView())
              }
            />
          </ViewFrame>
        ) : (
          <Solution player={player} />
        )}
      </Tabs>
    </Box>
  );
}
