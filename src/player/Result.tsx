import type { ReactNode } from 'react';
import { Box, Hint } from '../ui/layout';
import type { Player } from './usePlayer';

export const Result = ({ player: { panel, run, solving } }: { player: Player }): ReactNode => (
  <Box title="Result">{solving ? <Hint>Working it out…</Hint> : <panel.Result run={run} />}</Box>
);
