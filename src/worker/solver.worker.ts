import { expose, transfer } from 'comlink';
import type { PuzzleId, Run } from '../core/puzzles/puzzle';
import { PUZZLES } from '../core/puzzles/registry';
import { stepsAsCsv } from '../core/puzzles/table';
import type { Values } from '../core/setups/param';

const solver = {
  solve(id: PuzzleId, setup: Values): Run {
    const run = PUZZLES[id].solve(setup);
    // Handing the arrays over spares the page a copy of many megabytes.
    const buffers = Object.values(run).flatMap((part) =>
      ArrayBuffer.isView(part) ? [part.buffer] : [],
    );
    return transfer(run, buffers);
  },
  listSteps: (id: PuzzleId, setup: Values): string =>
    stepsAsCsv(PUZZLES[id], PUZZLES[id].solve(setup)),
};

export type Solver = typeof solver;

expose(solver);
