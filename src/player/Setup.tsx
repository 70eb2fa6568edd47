import type { ReactNode } from 'react';
import { makeLink } from '../core/link';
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
            onClick={({ detail, currentTarget }) => {
              change(makeLink(panel.puzzle, example.setup(address.link.setup)).setup);
              // After a click, Space should play the example and not choose it again.
              if (detail > 0) currentTarget.blur();
            }}
          >
            {example.label}
          </Button>
        ))}
      </Chips>
    </Box>
  );
}
