import type { Text } from '../messages/t';
import type { Parsed } from '../parsed';
import type { Checker, Detail } from '../puzzles/checker';
import type { PuzzleId } from '../puzzles/puzzle';
import type { Language } from '../puzzles/solution';
import type { Values } from '../setups/param';
import type { ProgramLanguage } from './languages';
import type { Starter } from './starters';
import type { ProgramTrace } from './trace';
import type { TrackedDeck } from './trackedDeck';

/** What a program is asked to solve: the page's set-up, and perhaps one judge's problem. */
export interface Task<Setup extends Values = Values> {
  setup: Setup;
  problem?: string;
  /** The language in which to show a fix. */
  language?: Language;
}

/** What a program printed for the games of one input. */
export interface GameOutput<Setup extends Values = Values> {
  games: Setup[];
  output: string;
}

export interface CheckResult {
  status: 'passed' | 'failed' | 'unchecked';
  /** The evidence, in sentences. */
  message: string;
  details?: Detail[];
  /** Set if the answer is right, but stands among other numbers that were not checked. */
  isPartial?: boolean;
  /** A set-up that plays the wrong output beside the right game, and the step where they differ. */
  replay?: { setup: Values; step: number; label: string };
}

/** A rule that needs a program of its own, and so has a draft of its own. */
interface Variant<Setup> {
  /** Part of the draft's stored name. The puzzle's usual rule has none. */
  id?: string;
  appliesTo(setup: Setup): boolean;
  draftTitle: Text;
}

/** A puzzle as a task for a program. An input asks for one game or several, each a set-up. */
export interface Assignment<Setup extends Values = Values> {
  id: PuzzleId;
  /** The online judges' problems that a learner may choose. */
  problems: readonly { id: string; name: string }[];
  variants?: readonly Variant<Setup>[];
  /** What the input holds, and what to print. */
  describe(task: Task<Setup>): string;
  /** The input for the set-up on the screen, and a small one to show with the task. */
  inputFor(task: Task<Setup>): string;
  sampleInput(task: Task<Setup>): string;
  /** Where one output of several games tests more than the set-up's own game would. */
  inputToPaste?(task: Task<Setup>): string | undefined;
  /** About fifty inputs, smallest first. */
  testInputs(task: Task<Setup>): string[];
  readInput(task: Task<Setup>, input: string): Parsed<Setup[]>;
  rightOutput(task: Task<Setup>, games: Setup[]): Parsed<string>;
  /** A game's number of cards or players, and the words of a button that runs such games. */
  sizeOf(game: Setup): number;
  showLabel(games: Setup[]): string;
  /** About how many moves a plain solution makes, which says whether it is worth tracing. */
  movesIn(game: Setup): number;
  /** A result for each output of one program. They come together, so that each helps to read the rest. */
  check(task: Task<Setup>, outputs: GameOutput<Setup>[]): CheckResult[];
  /** For a puzzle with problems: whether the chosen judge takes the text of a right answer. */
  checkFormat?(task: Task<Setup>, output: GameOutput<Setup>): CheckResult;
  /** Each way to see the deck or the seat in a trace, the likeliest first. */
  track(games: Setup[], trace: ProgramTrace): TrackedDeck<Setup>[];
  starters(task: Task<Setup>, language: ProgramLanguage): Starter[];
  /** For `deckstep check`. */
  checker: Checker<Setup>;
}

/** About how many moves an input's games take in all. One that cannot be read has none. */
export function movesFor(assignment: Assignment, task: Task, input: string): number {
  const games = assignment.readInput(task, input);
  return games.ok ? games.value.reduce((moves, game) => moves + assignment.movesIn(game), 0) : 0;
}

export const passed = (message: string): CheckResult => ({ status: 'passed', message });
export const failed = (message: string): CheckResult => ({ status: 'failed', message });
export const unchecked = (message: string): CheckResult => ({ status: 'unchecked', message });
