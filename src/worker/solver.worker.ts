import { expose, transfer } from 'comlink';
import type { Values } from '../core/setups/param';
import type { Puzzle, Run } from '../core/puzzles/puzzle';
import { stepsAsCsv } from '../core/puzzles/tables';
import { puzzleOf } from '../core/links/routes';

function find(id: string): Puzzle {
  const puzzle = puzzleOf({ id });
  if (!puzzle) throw new Error(`There is no puzzle ${id}.`);
  return puzzle;
}

const solver = {
  solve(id: string, setup: Values): Run {
    const run = find(id).solve(setup);
    // Handing the arrays over spares the page a copy of many megabytes.
    const buffers = Object.values(run).flatMap((part) =>
      ArrayBuffer.isView(part) ? [part.buffer] : [],
    );
    return transfer(run, buffers);
  },
  listSteps: (id: string, setup: Values): string => stepsAsCsv(find(id), find(id).solve(setup)),
};

export type Solver = typeof solver;

expose(solver);
