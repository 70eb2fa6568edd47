/** Times `deckstep test` beside a shell's loop over the same inputs: `npm run bench:test`. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { median } from 'd3-array';
import { range } from '../../src/core/math';
import { assignment } from '../../src/core/puzzles/throwing/assignment/assignment';
import { judgedDeck } from '../../src/core/puzzles/throwing/judge';
import { compile } from '../cli/solutions';

const DECKSTEP = resolve('dist/cli/deckstep.js');
const LINK = 'throw?problem=10935';
const ROUNDS = { cpp: 15, java: 3 };
const LOOP = 'for input in *.in; do "$@" < "$input"; done';

const cwd = mkdtempSync(join(tmpdir(), 'deckstep-bench-'));
const task = { setup: judgedDeck(10), problem: '10935' };
for (const [index, input] of [assignment.inputFor(task), ...assignment.testInputs(task)].entries())
  writeFileSync(join(cwd, `${index}.in`), input);

function milliseconds(file: string, ...args: string[]): number {
  const start = performance.now();
  execFileSync(file, args, { cwd });
  return performance.now() - start;
}

for (const language of ['cpp', 'java'] as const) {
  const command = [...compile(language, cwd), task.problem];
  const rounds = range(1, ROUNDS[language]).map(() => [
    milliseconds('sh', '-c', LOOP, 'sh', ...command),
    milliseconds(process.execPath, DECKSTEP, 'test', LINK, '--', ...command),
    milliseconds(process.execPath, DECKSTEP, 'run', LINK),
  ]);
  const [loop, whole, start] = range(0, 2).map((column) =>
    Math.round(median(rounds, (round) => round[column]) ?? NaN),
  );
  const ratio = ((whole - start) / loop).toFixed(2);
  console.log(
    `${language}: loop ${loop} ms, test ${whole - start} ms after a start of ${start} ms, ratio ${ratio}`,
  );
}
rmSync(cwd, { recursive: true });
