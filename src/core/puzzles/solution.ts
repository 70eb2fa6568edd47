import { inPlainEnglish, t } from '../messages/t';
import { escapeJava } from './literals';
import type { Frame, Run } from './puzzle';

export type Language = 'python' | 'javascript' | 'cpp' | 'java' | 'ruby' | 'pseudocode';

export interface ProgramLine {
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
  cpp: 'C++',
  java: 'Java',
  ruby: 'Ruby',
};

export const languageName = (language: Language): string =>
  language === 'pseudocode' ? t('Pseudocode') : NAMES[language];

/**
 * Reads a listing with a gutter: `mark | code`. The mark `~` is for lines that only the complete
 * program has. The gutter comes first, so that no user's text in the code can pass for a mark.
 */
export function readListing(listing: string): Program {
  const all = listing
    .trim()
    .split('\n')
    .map((line): ProgramLine => {
      const bar = line.indexOf('|');
      return { mark: line.slice(0, bar).trim(), text: line.slice(bar + 2) };
    });
  const shown = all.filter(({ mark }) => mark !== '~');
  const indent = Math.min(
    ...shown.map(({ text }) => text.search(/\S/)).filter((index) => index >= 0),
  );
  return {
    lines: shown.map(({ mark, text }) => ({ mark, text: text.slice(indent) })),
    source: all.map(({ text }) => `${text}\n`).join(''),
  };
}

/** A listing as a program. Its comments are translated on the page, and English in the file. */
export function programFrom(listing: () => string, language: Language): Program {
  const { source } = readListing(inPlainEnglish(listing));
  const { lines } = readListing(listing());
  return { lines, source: language === 'java' ? escapeJava(source) : source };
}
