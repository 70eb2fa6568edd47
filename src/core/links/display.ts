// The parameters that say how a page is shown, as opposed to what it is about.
import { tooLong } from '../input/text';
import { firstKnown, LOCALES } from '../messages/locales';
import { t } from '../messages/t';
import { fail, ok } from '../parsed';
import type { PROGRAM_LANGUAGES } from '../programs/languages';
import type { Language } from '../puzzles/solution';
import { choice, type Param, type Params, whole } from '../setups/param';
import { listed, quoted } from '../words';

/** `pupil` is the ordinary page with one activity or lesson alone: no navigation, tools or solution. */
export type Mode = 'page' | 'pupil' | 'present' | 'embed';

/** Whether the stage fills the window. If not, it stands on a page that scrolls, under a header. */
export const fillsWindow = (mode: Mode): boolean => mode === 'present' || mode === 'embed';

/**
 * What a viewer does with a puzzle. `everyMove` is Guess with Ask me every move, and `homework` is
 * Code without the solution.
 */
export type Activity = 'watch' | 'guess' | 'everyMove' | 'code' | 'homework';

/** What is shown beside the stage in Present, in an embed or on a slide. */
export type Beside = 'none' | 'setup' | 'code' | 'picture';

/** The kind of worksheet: a table of findings, or of one set-up's steps. `auto` follows the activity. */
export type SheetKind = 'auto' | 'discovery' | 'steps';

export type Printed = 'both' | 'sheets' | 'key';

export type PageDisplay = {
  beside: Beside;
  mode: Mode;
  /** The language that the link opens in, or `auto` for each viewer's own. */
  locale: string;
};

export type PuzzleDisplay = PageDisplay & {
  step: number;
  /** The step at which a slide or an exercise ends, and playback pauses. */
  until: number;
  view: string;
  lang: Language;
  speed: number;
  activity: Activity;
  /** The challenge that Guess sets, for a puzzle that has some. */
  goal?: string;
  /** For Code: a program in the language of `lang`, an input that was typed, and a judge's problem. */
  program?: string;
  input?: string;
  problem?: string;
  sheet: SheetKind;
  versions: number;
  print: Printed;
};

/** These values of `view` name no picture. They open Code, at its tab for a pasted output. */
export const CHECKER_VIEWS = ['judge', 'check'] as const;
export type CheckerView = (typeof CHECKER_VIEWS)[number];

export const opensChecker = ({ view }: PuzzleDisplay): boolean =>
  CHECKER_VIEWS.some((name) => name === view);

export const MOST_VERSIONS = 200;

/** In steps a second. The fastest plays the longest run in under a minute. */
export const SPEEDS = [0.5, 1, 2, 4, 16, 100, 1_000, 100_000, 1e7, 1e9, 1e11, 1e13, 5e14];

export const stepParam = whole({ fallback: 0, min: 0, max: Infinity });

const speed: Param<number> = {
  fallback: 1,
  parse(text) {
    const value = Number(text.replace(/[x×]$/i, ''));
    if (SPEEDS.includes(value)) return ok(value);
    const speeds = listed(SPEEDS.map(String), 'or');
    return fail(t('{text} is not a speed. Use {speeds}.', { text: quoted(text), speeds }));
  },
  format: String,
};

export const PROGRAM_LIMIT = 20_000;

/** A text that is not trimmed, such as a program. */
const verbatim: Param<string | undefined> = {
  fallback: undefined,
  parse: (text) =>
    text.length > PROGRAM_LIMIT
      ? tooLong(PROGRAM_LIMIT)
      : ok(text.replace(/\r\n?/g, '\n') || undefined),
  format: (text) => text ?? '',
};

const locales = choice(['auto', ...Object.keys(LOCALES)]);

export const pageDisplay: Params<PageDisplay> = {
  beside: choice(['none', 'setup', 'code', 'picture']),
  mode: choice(['page', 'pupil', 'present', 'embed']),
  locale: { ...locales, parse: (text) => locales.parse(firstKnown([text]) ?? text) },
};

interface DisplayOptions {
  /** The ids of the puzzle's challenges, and of its assignment's problems. */
  goals?: readonly string[];
  problems?: readonly string[];
  checker?: CheckerView;
}

/**
 * A puzzle's display parameters, given its own tabs and its languages. The first of each is the
 * default. `lang` also picks Code's editor, so the languages start with those that run there.
 */
export const puzzleDisplay = <View extends string>(
  tabs: readonly View[],
  languages: readonly [...typeof PROGRAM_LANGUAGES, ...Language[]],
  { goals, problems, checker = 'check' }: DisplayOptions = {},
): {
  views: readonly (View | CheckerView | 'list')[];
  languages: readonly Language[];
  display: Params<PuzzleDisplay>;
} => ({
  views: [...tabs, checker, 'list'],
  languages,
  display: {
    step: stepParam,
    until: whole({ fallback: Infinity, min: 0, max: Infinity }),
    view: { ...choice([...tabs, checker, 'list']), fallback: tabs[0] ?? 'list' },
    lang: choice(languages),
    speed,
    activity: choice(['watch', 'guess', 'everyMove', 'code', 'homework']),
    ...(goals && { goal: choice(['none', ...goals]) }),
    ...(problems && { problem: { ...verbatim, parse: (text) => choice(problems).parse(text) } }),
    sheet: choice(['auto', 'discovery', 'steps']),
    versions: whole({ fallback: 1, min: 1, max: MOST_VERSIONS }),
    print: choice(['both', 'sheets', 'key']),
    ...pageDisplay,
    input: verbatim,
    program: verbatim,
  },
});
