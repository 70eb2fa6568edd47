import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button';
import { Box, Hint, Inline } from '../ui/layout';
import { bringStageIntoView } from './stage/stageInView';
import type { Player } from './usePlayer';

export function Result({ player }: { player: Player }): ReactNode {
  const { panel, host, run, solving, hides, ask, change } = player;
  if (!hides.answer) {
    return (
      <Box title="Result">
        {solving ? (
          <Hint>Working it out…</Hint>
        ) : (
          <panel.Result run={run} change={(...args) => change(...args) ?? bringStageIntoView()} />
        )}
      </Box>
    );
  }
  if (host.policy.answer === 'quizzed') return null;
  return (
    <Box title="Find the answer">
      <Inline>
        <Hint>It shows at the last step.</Hint>
        <Button icon={Eye} onClick={() => ask(true)}>
          Show it now
        </Button>
      </Inline>
    </Box>
  );
}
