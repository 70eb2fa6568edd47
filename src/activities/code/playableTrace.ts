import { clamp } from '../../core/math';
import { t } from '../../core/messages/t';
import { frameAt, moveSteps, type ProgramFrame } from '../../core/programs/frame';
import { narrateLine } from '../../core/programs/narration';
import type { ProgramRun } from '../../core/programs/review';
import type { Panel } from '../../player/panel';
import type { Playable } from '../../player/playable';

/** A program's trace for the player, a line to a step. `choice` is an index of the run's decks. */
export function playableTrace(
  panel: Panel,
  run: ProgramRun,
  choice: number,
): Playable<ProgramFrame> {
  const { puzzle } = panel;
  const lastStep = run.trace.lines.length;
  const tracked = run.decks.at(choice);
  const games = tracked?.games ?? [{ setup: run.games.at(0) ?? run.task.setup, start: [] }];
  const rightRuns = games.map(({ setup }) => puzzle.solve(setup));
  const changes = moveSteps(run, choice);
  const at = (step: number): ProgramFrame => frameAt(run, clamp(step, 0, lastStep), choice);

  return {
    lastStep,
    isTall: panel.isTraceTall,
    frameAt: at,
    scene(now, options) {
      const game = Math.max(
        0,
        games.findIndex(({ setup }) => setup === now.right?.setup),
      );
      const rightRun = rightRuns[game];
      const rightStep = clamp(now.right?.step ?? 0, 0, rightRun.lastStep);
      const right = { run: rightRun, frame: puzzle.frameAt(rightRun, rightStep) };
      const unplayable = { ...options, hint: undefined };
      if (!tracked) return { ...panel.scene(right, unplayable), move: undefined };
      const [before, after, { start }] = [at(now.step - 1), at(now.step + 1), games[game]];
      return panel.traceScene({ before, now, after, tracked, start, right }, unplayable);
    },
    narrate: (now) => narrateLine(run, at(now.step - 1), now),
    jumps: (step) =>
      tracked && {
        back: { label: t('Previous change'), to: changes.findLast((one) => one < step) ?? 0 },
        forward: { label: t('Next change'), to: changes.find((one) => one > step) ?? lastStep },
      },
    flightBetween(from, to) {
      const passed = changes.filter((one) => one > Math.min(from, to) && one <= Math.max(from, to));
      return passed.length === 1 ? passed[0] - 1 : undefined;
    },
  };
}
