import type { Values } from '../core/setups/param';
import type { Puzzle, Run } from '../core/puzzles/puzzle';
import { runJob } from './connect';
import type { Solver } from './solver.worker';

const start = (): Worker =>
  new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' });

export const solveInWorker = ({ id }: Puzzle, setup: Values, signal: AbortSignal): Promise<Run> =>
  runJob<Solver, Run>(start(), (solver) => solver.solve(id, setup), signal);

export const listStepsInWorker = ({ id }: Puzzle, setup: Values): Promise<string> =>
  runJob<Solver, string>(start(), (solver) => solver.listSteps(id, setup));
