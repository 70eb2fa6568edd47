import type { ReactNode } from 'react';
import { useExercise } from '../classroom/predict/useExercise';
import { Worksheet } from '../classroom/print/Worksheet';
import type { Run } from '../core/puzzles/puzzle';
import type { Host } from '../player/host';
import type { Panel } from '../player/panel';
import { usePlayback } from '../player/transport/usePlayback';
import { usePlayer } from '../player/usePlayer';
import { useRun } from '../player/useRun';
import { useTransportKeys } from '../player/transport/useTransportKeys';
import { Waiting } from '../ui/Trouble';
import { PuzzlePage } from './PuzzlePage';
import { FullWindow } from './FullWindow';

interface PuzzleScreenProps {
  panel: Panel;
  host: Host;
}

function Solved({ panel, host, run }: PuzzleScreenProps & { run: Run }): ReactNode {
  const playback = usePlayback(host, run);
  const exercise = useExercise(panel, host, run);
  const player = usePlayer(panel, host, run, playback, exercise?.lead);
  useTransportKeys(player);
  const Layout = host.policy.wholePage ? PuzzlePage : FullWindow;
  return (
    <>
      <Layout player={player} exercise={exercise} />
      <Worksheet player={player} />
    </>
  );
}

/** A puzzle in any host. It owns the clock and the keys, so they outlast a change of layout. */
export function PuzzleScreen(props: PuzzleScreenProps): ReactNode {
  const run = useRun(props.panel.puzzle, props.host.link.setup);
  return run ? <Solved {...props} run={run} /> : <Waiting>Working out the run…</Waiting>;
}
