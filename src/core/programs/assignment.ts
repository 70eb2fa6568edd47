import type { Parsed } from '../parsed';
import type { Checker, Report } from '../puzzles/checker';
import type { PuzzleId } from '../puzzles/puzzle';
import type { Values } from '../setups/param';
import type { TrackedDeck } from './following';
import type { Starter } from './starters';
import type { ProgramLanguage, ProgramTrace } from './trace';

/** What a program is asked to solve: the page's set-up, and perhaps one judge's problem. */
export interface Task<Setup extends Values = Values> {
  setup: Setup;
  problem?: string;
}

export interface Problem {
  id: string;
  name: string;
  /** For a problem whose input has a form of its own: how an attempt at its output looks. */
  looks?: RegExp;
}

export interface Verdict extends Report {
  /** Set if the output shows that every move was right, so that no line may be blamed. */
  movesRight?: boolean;
}

/**
 * A puzzle as a task for a program. An input asks for one game or several, and each game is a
 * set-up of the puzzle. As in `Puzzle`, these are methods so that any assignment fits a plain list.
 */
export interface Assignment<Setup extends Values = Values> {
  /** The puzzle's id. */
  id: PuzzleId;
  problems: readonly Problem[];
  /** What the input holds and what to print, and what of the set-up that leaves out. */
  describe(brief: Task<Setup>): string;
  inputFor(brief: Task<Setup>): string;
  readInput(brief: Task<Setup>, input: string): Parsed<Setup[]>;
  /** About how many moves a plain solution makes, which says whether it is worth tracing. */
  movesIn(game: Setup): number;
  check(brief: Task<Setup>, games: Setup[], output: string, language?: ProgramLanguage): Verdict;
  /** Each way to see the deck or the seat in a trace, the likeliest first. */
  follow(games: Setup[], trace: ProgramTrace): TrackedDeck<Setup>[];
  /** A game like this one in another size. */
  resize(game: Setup, size: number): Setup;
  sizedIn: 'cards' | 'players';
  starters(brief: Task<Setup>, language: ProgramLanguage): Starter[];
  /** Checks an output that was pasted or piped in. */
  checker?: Checker<Setup>;
}
