// What goes into the sandbox, and what comes out.
import type { ValueChange } from './history';
import type { ProgramLanguage } from './languages';

export interface Job {
  language: ProgramLanguage;
  source: string;
  input: string;
  /** Whether to record the steps, or only the output. */
  traced: boolean;
  /** Set for a large input, which gets higher limits. */
  large?: boolean;
}

/** A program is stopped at the first of these that it reaches. */
export const LIMITS = ['lines', 'seconds', 'characters', 'memory'] as const;

/** Memory is in bytes. */
export type Limits = Record<(typeof LIMITS)[number], number>;

/** What many judges allow. One line may double it, which is still well below 1 GB. */
const memory = 256_000_000;

export const limitsOf = ({ large }: Pick<Job, 'large'>): Limits =>
  large
    ? { lines: 20_000_000, seconds: 20, characters: 10_000_000, memory }
    : { lines: 1_000_000, seconds: 10, characters: 200_000, memory };

/** How much is recorded. A program that outruns its trace still goes on to its verdict. */
export const RECORDED = {
  steps: 10_000,
  /** Changes and their parts, over all variables. */
  parts: 100_000,
  /** The items of a list, and the characters of a text. Longer ones are abridged. */
  items: 1_000,
  characters: 300,
  /** The asides, and the characters of them all. */
  asides: 2_000,
  asideCharacters: 100_000,
};

/** How browsers say that calls have gone too deep. */
export const STACK_OVERFLOW = /call stack size|too much recursion/;

export type Ending =
  | { kind: 'finished' }
  /** Lines and columns count from 1. The message is the language's own. */
  | { kind: 'syntax'; line: number; column: number; message: string }
  | { kind: 'exception'; line?: number; message: string }
  /** The status is not 0. The message is that of `sys.exit('bad input')`. */
  | { kind: 'exit'; line?: number; status: number; message?: string }
  /** The real runtime has something that the page lacks. It is named as in code, such as
   * `threading`, or is `stack` for calls that go deeper than the browser allows. */
  | { kind: 'unavailable'; line?: number; feature: string }
  | { kind: 'limit'; line?: number; limit: keyof Limits }
  /** The sandbox's reply had the wrong size or shape. */
  | { kind: 'garbled' };

export interface Variable {
  /** The function that it belongs to. It is empty at the top of the program. */
  scope: string;
  /** A path such as `queue.items`, for what is inside an object. */
  name: string;
  changes: ValueChange[];
}

export const ASIDE_KINDS = ['prompt', 'echo', 'error'] as const;

/** What a terminal shows beside the output: a prompt, the line that answers it, or the error stream. */
export interface Aside {
  kind: (typeof ASIDE_KINDS)[number];
  text: string;
  /** The length of the output at that moment. */
  at: number;
  /** After the last recorded step, this is one more than that step. */
  step: number;
}

/** A whole run of a program, as plain data. A step is a line that ran, and steps count from 1. */
export interface ProgramTrace {
  /** The line of each step, and the length of the output after it. */
  lines: number[];
  printed: number[];
  /** For each step, how many calls of the program's own functions it is inside. */
  depths: number[];
  variables: Variable[];
  /** Whether the program went on after the last step that was recorded. */
  cut: boolean;
  /** The standard output, without the prompts of `input()`, `prompt()` and `question()`. */
  output: string;
  asides: Aside[];
  readInput: boolean;
  ending: Ending;
}

/** The trace of a program that left nothing but its ending. */
export const emptyTrace = (ending: Ending): ProgramTrace => ({
  lines: [],
  printed: [],
  depths: [],
  variables: [],
  cut: false,
  output: '',
  asides: [],
  readInput: false,
  ending,
});
