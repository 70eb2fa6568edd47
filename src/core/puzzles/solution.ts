import { inPlainEnglish, t } from '../messages/t';
import { escapeJava } from './literals';
import type { Frame, Run } from './puzzle';

export type Language = 'python' | 'javascript' | 'cpp' | 'java' | 'ruby' | 'pseudocode';

interface ProgramLine {
  text: string;
  /** A tag for what this line does. The line is highlighted when `Trace.marks` has its tag. */
  mark: string;
}

export interface Program {
  /** The lines worth showing beside the stage. */
  lines: ProgramLine[];
  /** The complete program. */
  source: string;
}

/** The marks to highlight at a step, and the values of the program's variables. */
export interface Trace {
  marks: string[];
  variables: Record<string, string | number>;
}

/** A puzzle as a program, and what that program is doing at a step. */
export interface Solution<R extends Run = Run, F extends Frame = Frame> {
  program(setup: R['setup'], language: Language): Program;
  trace(run: R, frame: F): Trace;
}

const NAMES = {
  python: 'Python',
  javascript: 'JavaScript',
  c: 'C',
  cpp: 'C++',
  java: 'Java',
  ruby: 'Ruby',
};

export const languageName = (language: Language | 'c'): string =>
  language === 'pseudocode' ? t('Pseudocode') : NAMES[language];

/** Text for a listing that only some set-ups need. */
export const when = (condition: boolean, text: string): string => (condition ? text : '');

/**
 * Reads a listing with a gutter: `mark | code`. The mark `~` is for lines that only the complete
 * program has. The gutter comes first, so that no user's text in the code can pass for a mark.
 */
const readListing = (listing: string): ProgramLine[] =>
  listing
    .trim()
    .split('\n')
    .map((line) => {
      const bar = line.indexOf('|');
      return { mark: line.slice(0, bar).trim(), text: line.slice(bar + 2) };
    });

type Listing<Setup> = (setup: Setup) => string;

/** Makes programs from listings. Their comments are translated on the page, and English in the file. */
export function programFrom<Setup>(
  listings: { python: Listing<Setup> } & Partial<Record<Language, Listing<Setup>>>,
  isLeftOut?: (mark: string, setup: Setup) => boolean,
): (setup: Setup, language: Language) => Program {
  return (setup, language) => {
    const listing = listings[language] ?? listings.python;
    const read = (): ProgramLine[] =>
      readListing(listing(setup)).filter(({ mark }) => !isLeftOut?.(mark, setup));
    const shown = read().filter(({ mark }) => mark !== '~');
    const indent = Math.min(...shown.map(({ text }) => text.search(/\S/)).filter((at) => at >= 0));
    const source = inPlainEnglish(read)
      .map(({ text }) => `${text}\n`)
      .join('');
    return {
      lines: shown.map(({ mark, text }) => ({ mark, text: text.slice(indent) })),
      source: language === 'java' ? escapeJava(source) : source,
    };
  };
}
