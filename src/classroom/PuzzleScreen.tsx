import type { ReactNode } from 'react';
import type { Run } from '../core/puzzle';
import type { Address, Beside } from '../player/address';
import { Code } from '../player/Code';
import { PageFrame } from '../player/PageFrame';
import type { Panel } from '../player/panel';
import { Result } from '../player/Result';
import { Setup } from '../player/Setup';
import { Theater } from '../player/Theater';
import { usePlayer } from '../player/usePlayer';
import { useRun } from '../player/useRun';
import { Views } from '../player/Views';
import { Waiting } from '../ui/Trouble';
import { Predict } from './predict/Predict';
import { useRound } from './predict/useRound';
import { Presenter } from './present/Presenter';
import { Showcase } from './present/Showcase';
import { Worksheet } from './print/Worksheet';

interface PuzzleScreenProps {
  panel: Panel;
  address: Address;
  /** What a lesson's slide shows beside the stage. */
  beside?: Beside;
}

function Modes({ panel, address, beside, run }: PuzzleScreenProps & { run: Run }): ReactNode {
  const player = usePlayer(panel, address, run);
  const round = useRound(player);
  const { mode, predict } = address.link.display;
  const predicting = predict && <Predict player={player} round={round} />;
  const withheld = predict && (round.question !== undefined || round.step < run.lastStep);

  if (mode === 'present') return <Presenter player={player}>{predicting}</Presenter>;
  if (mode === 'embed') {
    return (
      <Showcase player={player} beside={beside}>
        {predicting || <Theater player={player} />}
      </Showcase>
    );
  }
  return (
    <>
      <PageFrame
        title={panel.puzzle.title}
        intro={panel.puzzle.describe(run.setup)}
        aside={
          <>
            <Setup player={player} />
            {!withheld && <Result player={player} />}
            {!predict && <Code player={player} />}
          </>
        }
        below={!predict && <Views player={player} />}
      >
        {predicting || <Theater player={player} />}
      </PageFrame>
      <Worksheet panel={panel} run={run} withKey={!withheld} />
    </>
  );
}

/** A puzzle in whichever mode its link asks for. */
export function PuzzleScreen(props: PuzzleScreenProps): ReactNode {
  const run = useRun(props.panel.puzzle, props.address.link.setup);
  return run ? <Modes {...props} run={run} /> : <Waiting>Working out the run…</Waiting>;
}
