import { lessonPage } from './lessonPage';
import type { Page } from '../setups/page';
import {
  choice,
  defaults,
  flag,
  type Param,
  type Params,
  type Values,
  whole,
} from '../setups/param';
import { fail, ok } from '../parsed';
import type { Language } from '../puzzles/puzzle';
import { puzzleOf } from './routes';
import { listed, quoted } from '../words';

export type Mode = 'page' | 'present' | 'embed';

/** What stands beside the stage when the rest of the page is put away. */
export type Beside = 'none' | 'setup' | 'code' | 'picture';

/** Which pages are printed. */
export type Printed = 'both' | 'sheets' | 'key';

export const MOST_VERSIONS = 40;

/** How a page is shown. Only puzzles use all of it. */
export type Display = {
  step: number;
  /** The step at which a slide ends, and playback pauses. */
  until: number;
  view: string;
  lang: Language;
  speed: number;
  hide: boolean;
  predict: boolean;
  versions: number;
  print: Printed;
  beside: Beside;
  mode: Mode;
};

/** In steps a second. The fastest plays the longest run in under a minute. */
export const SPEEDS = [0.5, 1, 2, 4, 16, 100, 1_000, 100_000, 1e7, 1e9, 1e11, 1e13, 5e14];

const step = whole({ fallback: 0, min: 0, max: Infinity });

const speed: Param<number> = {
  fallback: 1,
  parse(text) {
    const value = Number(text.replace(/[x×]$/i, ''));
    return SPEEDS.includes(value)
      ? ok(value)
      : fail(`${quoted(text)} is not a speed. Use ${listed(SPEEDS.map(String), 'or')}.`);
  },
  format: String,
};

const modes = choice<Mode>(['page', 'present', 'embed']);

const anyPage: Params<Pick<Display, 'beside' | 'mode'>> = {
  beside: choice(['none', 'setup', 'code', 'picture']),
  // Links may also call the whole page `none`.
  mode: { ...modes, parse: (text) => modes.parse(text.replace(/^\s*none\s*$/i, 'page')) },
};

const anyPuzzle = (views: readonly string[], languages: readonly Language[]): Params<Display> => ({
  step,
  until: whole({ fallback: Infinity, min: 0, max: Infinity }),
  view: choice(views),
  lang: choice(languages),
  speed,
  hide: flag(),
  predict: flag(),
  versions: whole({ fallback: 1, min: 1, max: MOST_VERSIONS }),
  print: choice(['both', 'sheets', 'key']),
  ...anyPage,
});

/** The parameters that a page's link takes beside those of its set-up. */
export function displayParams(page: Page): Params<Values> {
  const puzzle = puzzleOf(page);
  if (puzzle) return anyPuzzle(puzzle.views, puzzle.languages);
  // A lesson's step is that of its current slide.
  return page === lessonPage ? { step, ...anyPage } : anyPage;
}

export const defaultDisplay = (page: Page): Display => ({
  ...defaults(anyPuzzle([''], ['python'])),
  ...defaults(displayParams(page)),
});
