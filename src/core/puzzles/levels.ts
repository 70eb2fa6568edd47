// The guessing game: one set-up after another, until the pupil sees the rule.
import type { Cell } from '../csv';
import type { Text } from '../messages/t';
import type { Run } from './puzzle';
import type { Question } from './quiz';
import type { Random } from './sheets';

/** A set-up that was played out, as a row of the findings. */
export interface Finding {
  /** The cells for the set-up (7 cards) and for its result (card 6 is left). */
  given: Cell[];
  found: number[];
  /** The right guess. */
  answer: number;
}

/** An empty place in the row of findings: a set-up that can be tried next. */
export interface Place<Setup> {
  given: Cell[];
  /** For the button that leads to it, as in “Now try 6 cards”. */
  label: string;
  setup: Partial<Setup>;
  /** The challenge that it sets, if it is one. */
  goal?: string;
}

/** A set-up to be built in the editor. */
export interface Challenge<R extends Run> {
  task: Text;
  judge(run: R): { met: boolean; sentence: string };
}

/** A set-up too large to deal by hand, and what to ask about it. */
export interface LargeCase<R extends Run> {
  setup: Partial<R['setup']>;
  ask(run: R): Question;
}

export interface RuleHint {
  text: string;
  /** The findings or empty places to look at, by their `given`. */
  about: Cell[][];
}

export interface Rule<R extends Run> {
  /** Three hints in rising order, worded for what has been found so far. */
  hints(findings: Finding[]): RuleHint[];
  /** Whether these findings could show the rule, so that the test is worth offering. */
  couldShow(findings: Finding[]): boolean;
  cases(random: Random): LargeCase<R>[];
  /** What a pupil has done by answering these cases. */
  feat(cases: R['setup'][]): string;
  explanation: string[];
  /** A set-up, and the tab of Watch that pictures the rule there. */
  picture: { setup: Partial<R['setup']>; view: string; step?: number };
  /** The set-up from which a friend can look for the same rule. */
  start: Partial<R['setup']>;
}

export interface Levels<R extends Run = Run> {
  /** The small set-up that the game starts from. */
  first: Partial<R['setup']>;
  /** For a move that words explain poorly: a set-up whose first steps show each of its cases. */
  demo?(setup: R['setup']): { setup: Partial<R['setup']>; steps: number };
  /** A key that is the same for all set-ups whose findings belong in one table. */
  family(setup: R['setup']): string;
  headings(setup: R['setup']): { given: string[]; found: string[] };
  /** Quick for any set-up. */
  find(setup: R['setup']): Finding;
  /** How a run ended, in a sentence. */
  ending(run: R): string;
  /** What became of a wrong guess, and the step from which that is known. */
  miss(run: R, pick: number): { step: number; sentence: string };
  /** The set-ups to offer. `played` has the finished ones of the same family. */
  places(run: R, played: R['setup'][]): Place<R['setup']>[];
  /** By their `goal` in a link. */
  challenges?: Record<string, Challenge<R>>;
  /** Undefined where there is no simple rule to find. */
  rule(setup: R['setup']): Rule<R> | undefined;
}
