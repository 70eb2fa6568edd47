import type { ReactNode } from 'react';
import { defaults } from '../core/param';
import { Button } from '../ui/Button';
import { Box, Chips } from '../ui/layout';
import { SetupFields } from './SetupFields';
import type { Player } from './usePlayer';

export function Setup({ player: { panel, address, change } }: { player: Player }): ReactNode {
  return (
    <Box title="Set-up">
      <SetupFields address={address} />
      <Chips label="Examples">
        {panel.examples.map((example) => (
          <Button
            key={example.label}
            look="chip"
            onClick={() => change({ ...defaults(panel.puzzle.params), ...example.setup() })}
          >
            {example.label}
          </Button>
        ))}
      </Chips>
    </Box>
  );
}
