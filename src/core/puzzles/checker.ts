import type { Values } from '../setups/param';
import type { Parsed } from '../parsed';

/** What a checker makes of a program's output. It is plain data, and `deckstep check` prints it. */
export interface Report {
  verdict: 'correct' | 'wrong' | 'unreadable';
  /** The names of the faults that explain a wrong output. There may be none. */
  causes: string[];
  /** The verdict and its reasons, in sentences. */
  message: string;
  /** What backs the verdict, such as the first lines as they were read. */
  details: Detail[];
  /** The first number of a count that goes wrong. */
  firstWrong?: number;
}

export interface Detail {
  heading: string;
  text: string;
}

/** Checks a learner's output against a set-up of one puzzle. */
export interface Checker<Setup extends Values = Values, Input = unknown> {
  /** The puzzle's id. */
  id: string;
  /** For a puzzle whose programs read an input. */
  parseInput?(setup: Setup, typed: string): Parsed<Input>;
  check(setup: Setup, output: string, input?: Input): Report;
}

export const unreadable = (message: string): Report => ({
  verdict: 'unreadable',
  causes: [],
  message,
  details: [],
});

/** Joins the sentences that apply. */
export const paragraph = (...sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(' ');
