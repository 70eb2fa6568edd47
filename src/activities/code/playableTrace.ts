// A trace is one more kind of run. As a panel, it plays with the usual stage, transport and files.
import { clamp } from '../../core/math';
import { t } from '../../core/messages/t';
import { frameAt, moveSteps, type ProgramFrame } from '../../core/programs/frame';
import { narrateLine } from '../../core/programs/narration';
import type { ProgramRun } from '../../core/programs/review';
import type { Puzzle } from '../../core/puzzles/puzzle';
import type { Panel, SceneOf } from '../../player/panel';
import type { Snapshot } from '../../player/snapshot';
import type { TraceStage } from '../../player/traceScene';

/** `choice` is an index of the run's followings. */
export function tracePanel(
  { panel, run: plainRun }: Pick<Snapshot, 'panel' | 'run'>,
  stage: TraceStage,
  run: ProgramRun,
  choice: number,
): Panel {
  const following = run.followings.at(choice);
  const games = following?.games ?? run.games.slice(0, 1).map((setup) => ({ setup, start: [] }));
  const rightRuns = games.map(({ setup }) => panel.puzzle.solve(setup));
  const changes = moveSteps(run, choice);
  const at = (step: number): ProgramFrame => frameAt(run, clamp(step, 0, run.lastStep), choice);

  const scene: SceneOf = ({ frame: { step } }, staging) => {
    const now = at(step);
    const game = Math.max(
      0,
      games.findIndex(({ setup }) => setup === now.right?.setup),
    );
    const rightRun = rightRuns.at(game) ?? plainRun;
    const rightStep = clamp(now.right?.step ?? 0, 0, rightRun.lastStep);
    const right = { run: rightRun, frame: panel.puzzle.frameAt(rightRun, rightStep) };
    const unplayable = { ...staging, hint: undefined };
    if (!following) return { ...panel.scene(right, unplayable), move: undefined };
    const [before, after, { start }] = [at(step - 1), at(step + 1), games[game]];
    return stage.scene({ before, now, after, following, start, right }, unplayable);
  };

  const puzzle: Puzzle = {
    ...panel.puzzle,
    asksForLength: false,
    frameAt: (_run, step) => ({ step }),
    narrate: (_run, { step }) => narrateLine(run, at(step - 1), at(step)),
    conclude: () => panel.puzzle.conclude(rightRuns.at(-1) ?? plainRun),
  };

  return {
    ...panel,
    puzzle,
    scene,
    views: {},
    otherScene: undefined,
    bands: undefined,
    isTall: () => stage.isTall ?? false,
    jumps: (_run, step) =>
      following && {
        back: { label: t('Previous change'), to: changes.findLast((one) => one < step) ?? 0 },
        forward: { label: t('Next change'), to: changes.find((one) => one > step) ?? run.lastStep },
      },
    flightBetween(from, to) {
      const passed = changes.filter((one) => one > Math.min(from, to) && one <= Math.max(from, to));
      return passed.length === 1 ? passed[0] - 1 : undefined;
    },
  };
}
