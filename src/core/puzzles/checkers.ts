import type { Checker } from './checker';
import { countingChecker } from './counting/check/checker';
import { throwingChecker } from './throwing/check/checker';

/** The checkers are listed apart from the puzzles, which keeps them out of the page's first load. */
export const checkers: readonly Checker[] = [throwingChecker, countingChecker];
