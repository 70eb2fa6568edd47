import type { ReactNode } from 'react';
import { defaults } from '../core/param';
import { Button } from '../ui/Button';
import { Chips } from '../ui/layout';
import { bringStageIntoView } from './stageInView';
import type { Player } from './usePlayer';

export const Examples = ({ player: { panel, host, change } }: { player: Player }): ReactNode => (
  <Chips label="Examples">
    {panel.examples.map(({ label, deal }) => (
      <Button
        key={label}
        look="chip"
        onClick={() => {
          deal((setup) => change(setup, 0, defaults(panel.puzzle.params)), host.link.setup);
          bringStageIntoView();
        }}
      >
        {label}
      </Button>
    ))}
  </Chips>
);
