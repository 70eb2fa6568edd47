import type { Cell } from '../csv';
import type { Values } from '../setups/param';
import type { Run } from './puzzle';

/** The steps on a sheet: enough to finish the default deck of ten, and few enough for one page. */
export const SHEET_STEPS = 18;

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** A discovery sheet has a row for each set-up to try with real cards. */
export interface Discovery<Setup = Values> {
  task: string[];
  pictured: Setup;
  /** The first rows of every sheet, which are enough to suggest the rule. */
  shared: Setup[];
  /** Each sheet goes on with its own choice of `picks` of these. */
  further: Setup[];
  picks: number;
}

/** What a puzzle supplies to give each pupil a different version. */
export interface Sheets<R extends Run = Run> {
  /** False for a set-up that is trivial, or in which a rule of the game never acts. */
  isWorthDoing(setup: R['setup']): boolean;
  /** Changes that make set-ups of like difficulty, the most alike first. Some may repeat. */
  vary(setup: R['setup'], random: Random): Partial<R['setup']>[];
  /** The right guess, as a pupil would type it. */
  answer(setup: R['setup']): Cell;
  /** Where the answer starts, if a pupil could copy that instead: “it is the third card”. */
  place?(setup: R['setup']): number;
  discovery(setup: R['setup']): Discovery<R['setup']>;
}

/** A whole number from `least` to `most`. */
export const randomInt = (random: Random, least: number, most: number): number =>
  least + Math.floor(random() * (most - least + 1));
