import { makeLink } from '../core/links/change';
import { type PuzzleLink, withDisplay, writeLink } from '../core/links/link';
import type { Assignment, Task } from '../core/programs/assignment';
import type { Outcome } from './trials';

export interface FailingGame {
  size: number;
  input: string;
  output: string;
  /** A right output, unless it is too large to give. */
  wanted?: string;
  link: string;
}

/** Test inputs come smallest first, and wrong cards matter more than a wrong format. */
const PRIORITY = ['games', 'game', 'runs', 'format'];

/** The smallest game that fails, with a link that plays it. `address` is the app's, or empty. */
export function findFailingGame(
  assignment: Assignment,
  task: Task,
  { checks, own }: Outcome,
  page: PuzzleLink['page'],
  address: string,
): FailingGame | undefined {
  const [check] = PRIORITY.flatMap((first) =>
    checks.filter(({ id, status }) => id === first && status === 'failed'),
  );
  if (!check || own.ending === 'not-started' || own.ending === 'not-compiled') return undefined;
  const { input, output } = check.failing ?? own;
  const games = assignment.readInput(task, input);
  if (!games.ok) return undefined;

  const largest = games.value.reduce((one, other) =>
    assignment.sizeOf(other) > assignment.sizeOf(one) ? other : one,
  );
  const { setup, step } = check.replay ?? { setup: largest, step: 0 };
  const link = withDisplay({ ...makeLink(page), setup }, { step, problem: task.problem });
  const wanted = assignment.rightOutput(task, games.value);
  return {
    size: assignment.sizeOf(largest),
    input,
    output,
    wanted: wanted.ok ? wanted.value : undefined,
    link: address + writeLink(link),
  };
}
