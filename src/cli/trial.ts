// One run of a learner's command, as a verdict takes it.
import { FILE_LIMIT } from '../core/input/text';
import type { Assignment, Task } from '../core/programs/assignment';
import type { Trial } from '../core/programs/verdict';
import { execute, type Execution } from './execute';
import { createInputFiles } from './inputFile';

export interface CommandTrial extends Trial, Execution {
  wasRead: boolean | undefined;
}

export type TryInput = (input: string) => Promise<CommandTrial>;

export function createTrialRunner(
  { checker }: Assignment,
  { setup, problem }: Task,
  command: string[],
  seconds: number,
): TryInput {
  const openInput = createInputFiles();
  const bytes = Math.max(FILE_LIMIT, checker.mostCharacters(setup, { problem }));

  return async (input) => {
    const file = openInput(input);
    const execution = await execute(command, file.descriptor, { seconds, bytes });
    const wasRead = file.wasRead();
    file.close();
    return { ...execution, input, wasRead };
  };
}
