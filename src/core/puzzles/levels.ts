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

/** What to try next. */
export interface NextRound<Setup> {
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

export interface Rule<R extends Run> {
  cases(random: Random): LargeCase<R>[];
  explanation: string[];
  /** A set-up, and the tab of Watch that pictures the rule there. */
  picture: { setup: Partial<R['setup']>; view: string; step?: number };
}

export interface Levels<R extends Run = Run> {
  /** A key that is the same for all set-ups whose findings belong in one table. */
  family(setup: R['setup']): string;
  headings(setup: R['setup']): { given: string[]; found: string[] };
  /** Explains a heading that needs it. */
  note?: Text;
  /** Quick for any set-up. */
  find(setup: R['setup']): Finding;
  /** How a run ended, in a sentence. */
  ending(run: R): string;
  /** The round to offer next. `played` has the finished set-ups of the same family. */
  next(run: R, played: R['setup'][]): NextRound<R['setup']> | undefined;
  /** By their `goal` in a link. */
  challenges?: Record<string, Challenge<R>>;
  /** Undefined where there is no simple rule to find. */
  rule(setup: R['setup']): Rule<R> | undefined;
}
