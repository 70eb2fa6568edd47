// Runs a command on the link's game and on each test input, as Code does.
import { availableParallelism } from 'node:os';
import { range } from '../core/math';
import type { Assignment, Task } from '../core/programs/assignment';
import { type Trials, type Verdict, verdictOf } from '../core/programs/verdict';
import { startProgressBar } from './progressBar';
import type { CommandTrial, TryInput } from './trial';

export interface Outcome extends Verdict {
  /** The run on the link's own game. */
  own: CommandTrial;
}

const MOST_AT_ONCE = 4;

/** The trials in order, up to the first that reaches a limit, since each more would take seconds. */
async function tryAll(
  inputs: string[],
  tryInput: TryInput,
  atOnce: number,
): Promise<CommandTrial[]> {
  const trials: CommandTrial[] = [];
  const bar = startProgressBar('Testing');
  let [next, done, end] = [0, 0, inputs.length];
  async function work(): Promise<void> {
    while (next < end) {
      const index = next++;
      trials[index] = await tryInput(inputs[index]);
      if (trials[index].ending === 'limit') end = Math.min(end, index + 1);
      bar.show?.(++done / inputs.length);
    }
  }
  await Promise.all(range(1, atOnce).map(work)).finally(bar.clear);
  return trials.slice(0, end);
}

/** Where the input's file cannot tell, a program reads it if another input changes the output. */
async function readsInput(
  own: CommandTrial,
  inputs: string[],
  tryInput: TryInput,
): Promise<boolean> {
  if (own.wasRead !== undefined) return own.wasRead;
  for (const input of [inputs[0], ...inputs.slice(-2)])
    if ((await tryInput(input)).output !== own.output) return true;
  return false;
}

/** Whether each failure on a test input comes again when the program runs alone. */
async function holdsAlone(
  { checks }: Verdict,
  tests: CommandTrial[],
  tryInput: TryInput,
): Promise<boolean> {
  if (checks.some(({ id, status }) => id === 'games' && status === 'unchecked')) return false;
  for (const { input, output, trouble } of tests) {
    if (!checks.some(({ failing }) => failing?.input === input)) continue;
    const alone = await tryInput(input);
    if (alone.trouble?.sentence !== trouble?.sentence) return false;
    if (!trouble && alone.output !== output) return false;
  }
  return true;
}

export async function runTrials(
  assignment: Assignment,
  task: Task,
  tryInput: TryInput,
): Promise<Outcome> {
  const own = await tryInput(assignment.inputFor(task));
  const judge = (tests: CommandTrial[], ownGames?: Trials['ownGames']): Outcome => ({
    ...verdictOf(assignment, task, { own, tests, state: 'done', ownGames }),
    own,
  });
  if (own.trouble || own.output.trim() === '') return judge([]);
  const inputs = assignment.testInputs(task);
  if (!(await readsInput(own, inputs, tryInput))) return judge([], { isSure: true });

  // Runs at the same time may share a file or starve each other, which must never fail a program.
  const atOnce = Math.min(availableParallelism(), MOST_AT_ONCE);
  const tests = await tryAll(inputs, tryInput, atOnce);
  const outcome = judge(tests);
  if (atOnce === 1 || (await holdsAlone(outcome, tests, tryInput))) return outcome;
  return judge(await tryAll(inputs, tryInput, 1));
}
