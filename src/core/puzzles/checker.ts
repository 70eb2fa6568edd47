import type { Parsed } from '../parsed';
import type { CheckResult } from '../programs/assignment';
import type { Values } from '../setups/param';
import { sentences } from '../words';
import type { Language } from './solution';

/** What a checker makes of a program's output. It is plain data, and `deckstep check` prints it. */
export interface Report {
  verdict: 'correct' | 'wrong' | 'unreadable';
  /** The ids of the faults that explain a wrong output, if any. They are never translated. */
  causes: string[];
  /** The verdict and its reasons, in sentences. */
  message: string;
  /** What backs the verdict, such as the first lines as they were read. */
  details: Detail[];
  /** The first number of a count that goes wrong. */
  firstWrong?: number;
  /** The first line that differs from a judge's, from 1. */
  firstLine?: number;
}

export interface Detail {
  heading: string;
  text: string;
}

/** What is known of a program beside its set-up. */
export interface Submission {
  /** The judge's problem that it solves, and the text that it read. */
  problem?: string;
  input?: string;
  /** The language in which to show a fix. */
  language?: Language;
  /** Set if the output goes on unread. It is then never correct. */
  isStart?: boolean;
}

/** Checks a learner's output against a set-up of one puzzle. */
export interface Checker<Setup extends Values = Values> {
  /** For a puzzle whose programs read an input. */
  parseInput?(setup: Setup, typed: string, problem?: string): Parsed<unknown>;
  /** How much of an output is read. A longer one is never correct. */
  mostCharacters(setup: Setup, submission?: Submission): number;
  /** Whether the start of an output that goes on makes the rest needless. */
  isSettled?(setup: Setup, start: string, submission?: Submission): boolean;
  check(setup: Setup, output: string, submission?: Submission): Report;
}

/** A report for `deckstep check`, from the check of one game. */
export const reportOf = ({ status, message, details = [] }: CheckResult): Report => ({
  verdict: status === 'passed' ? 'correct' : status === 'failed' ? 'wrong' : 'unreadable',
  causes: [],
  message: sentences(status === 'passed' && 'Correct.', message),
  details,
});

export const unreadable = (message: string): Report => ({
  verdict: 'unreadable',
  causes: [],
  message,
  details: [],
});
