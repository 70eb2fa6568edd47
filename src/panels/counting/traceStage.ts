import type { CountFrame, CountRun } from '../../core/puzzles/counting/run';
import type { TraceStage } from '../../player/traceScene';
import { scene as twoTables } from './scene';

/** The program's turns so far are shown as a pasted output is: on a table of their own. */
const scene: TraceStage<CountRun, CountFrame>['scene'] = (moment, options) => {
  const { now, tracked, right } = moment;
  const seats = [NaN];
  for (const { step, turn } of tracked.moves)
    if (step <= now.step && turn && turn.number >= 1 && turn.number <= right.run.lastStep)
      seats[turn.number - 1] = turn.seat ?? NaN;
  const run = { ...right.run, setup: { ...right.run.setup, printed: { first: 1, seats } } };
  return { ...twoTables({ ...right, run }, options), move: undefined };
};

export const traceStage: TraceStage<CountRun, CountFrame> = { scene, isTall: true };
