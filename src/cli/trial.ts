// One run of a learner's command, as a verdict takes it.
import { FILE_LIMIT } from '../core/input/text';
import type { Assignment, Task } from '../core/programs/assignment';
import type { Trouble } from '../core/programs/trouble';
import type { Trial } from '../core/programs/verdict';
import { grouped, sentences } from '../core/words';
import { type Ending, execute, type Execution, type Limits } from './execute';
import { createInputFiles } from './inputFile';

export interface CommandTrial extends Trial {
  ending: Ending;
  /** Whether the program itself got to run: it was found, and it compiled. */
  hasStarted: boolean;
  wasRead: boolean | undefined;
}

export type TryInput = (input: string) => Promise<CommandTrial>;

/** As in “Main.java:3: error: …” and “main.c:3:9: error: …”. */
const COMPILER_ERROR = /^\S.*:\d+: (fatal |syntax )?error\b/m;

const SIGNALS: Record<string, string | undefined> = {
  SIGSEGV: 'a segmentation fault: it used memory that is not its own',
  SIGFPE: 'an arithmetic error, such as a division by 0',
};

const isCompilerError = ({ ending, errors }: Execution): boolean =>
  ending.kind === 'exited' && ending.status !== 0 && COMPILER_ERROR.test(errors);

function describeEnding(file: string, execution: Execution, limits: Limits): string | undefined {
  const { ending } = execution;
  if (isCompilerError(execution)) return 'The compiler found an error.';
  switch (ending.kind) {
    case 'not-started':
      return sentences(
        `The command “${file}” could not be started: ${ending.reason}.`,
        file.includes(' ') && 'There is no shell, so give each argument as a word of its own.',
      );
    case 'limit':
      return ending.limit === 'seconds'
        ? `The program was stopped after ${limits.seconds} s. If it needs longer, use --timeout.`
        : `The program was stopped after printing ${grouped(limits.bytes)} bytes.`;
    case 'killed': {
      const meaning = SIGNALS[ending.signal];
      return `The program crashed with ${ending.signal}${meaning ? `, ${meaning}` : ''}.`;
    }
    case 'exited':
      return ending.status === 0
        ? undefined
        : `The program failed, with exit status ${ending.status}.`;
  }
}

export function createTrialRunner(
  { checker }: Assignment,
  { setup, problem }: Task,
  command: string[],
  seconds: number,
): TryInput {
  const openInput = createInputFiles();
  const bytes = Math.max(FILE_LIMIT, checker.mostCharacters(setup, { problem }));
  const limits = { seconds, bytes };

  return async (input) => {
    const file = openInput(input);
    const execution = await execute(command, file.descriptor, limits);
    const wasRead = file.wasRead();
    file.close();

    const { ending, output, errors } = execution;
    const isMissing = ending.kind === 'not-started';
    const sentence = describeEnding(command[0], execution, limits);
    const trouble: Trouble | undefined = sentence
      ? { sentence, message: errors.trimEnd(), cannotRunHere: isMissing }
      : undefined;
    const hasStarted = !isMissing && !isCompilerError(execution);
    return { input, output, trouble, ending, hasStarted, wasRead };
  };
}
