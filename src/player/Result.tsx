import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Box, Hint, Inline } from '../ui/layout';
import { bringStageIntoView } from './stage/stageInView';
import type { Player } from './usePlayer';

export function Result({ player }: { player: Player }): ReactNode {
  const { panel, link, run, solving, visible, reveal, change } = player;
  if (visible.answer)
    return (
      <Box title="Result">
        {solving ? (
          <Hint>Working it out…</Hint>
        ) : (
          <panel.Result run={run} change={(...args) => change(...args) ?? bringStageIntoView()} />
        )}
      </Box>
    );
  if (link.display.predict) return null;
  return (
    <Box title="Find the answer">
      <Inline>
        <Hint>It shows at the last step.</Hint>
        <Button icon={Eye} onClick={() => reveal(true)}>
          Show it now
        </Button>
      </Inline>
    </Box>
  );
}
