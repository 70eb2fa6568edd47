import { type ReactNode, useEffect } from 'react';
import { progressOf, useExercise } from '../../activities/guess/everyMove/useExercise';
import { Printable } from '../../classroom/print/Printable';
import { t } from '../../core/messages/t';
import type { Run } from '../../core/puzzles/puzzle';
import { type PuzzleHost, useSlideReady } from '../../player/host';
import type { Panel } from '../../player/panel';
import { onScreen } from '../../player/snapshot';
import { useTrace } from '../../player/trace/onScreen';
import { useTransportKeys } from '../../player/transport/useTransportKeys';
import { useFinish } from '../../player/useFinish';
import { usePlayer } from '../../player/usePlayer';
import { useRun } from '../../player/useRun';
import { lazyComponent } from '../../ui/Lazy';
import { useMemory } from '../../ui/memory';
import { Waiting } from '../../ui/Trouble';
import { PuzzlePage } from './PuzzlePage';

const FullWindow = lazyComponent(async () => (await import('./FullWindow')).FullWindow);

interface PuzzleScreenProps {
  panel: Panel;
  host: PuzzleHost;
}

function Solved({ panel, host, run }: PuzzleScreenProps & { run: Run }): ReactNode {
  const [exercise] = useExercise(host.link, run);
  const { trace, ...forCode } = useTrace(panel, host, run);
  const player = usePlayer(
    trace?.panel ?? panel,
    host,
    trace?.run ?? run,
    host.link.display.predict ? progressOf(exercise) : undefined,
    forCode,
  );
  useTransportKeys(player);
  useFinish(player);
  // A slide that holds a program is ready once it can be run.
  useSlideReady(host, player.waitsForRun ? undefined : run.setup);

  const screen = useMemory(onScreen);
  useEffect(() => screen.set(player));
  useEffect(() => () => screen.set(undefined), [screen]);

  return (
    <>
      {host.mode === 'page' ? <PuzzlePage player={player} /> : <FullWindow player={player} />}
      <Printable snapshot={player.plain ?? player} />
    </>
  );
}

/** A puzzle in any host. It owns the clock and the keys, so they outlast a change of layout. */
export function PuzzleScreen(props: PuzzleScreenProps): ReactNode {
  const run = useRun(props.panel.puzzle, props.host.link.setup);
  return run ? <Solved {...props} run={run} /> : <Waiting>{t('Working it out…')}</Waiting>;
}
