// The languages that run in the page, and all that the core needs to write a line in each.
import type { Language } from '../puzzles/solution';

export const PROGRAM_LANGUAGES = ['python', 'javascript'] as const;

export type ProgramLanguage = (typeof PROGRAM_LANGUAGES)[number];

interface Syntax {
  /** What starts a comment. */
  comment: string;
  /** The function that prints a line. */
  print: string;
}

export const RUNNABLE: Record<ProgramLanguage, Syntax> = {
  python: { comment: '#', print: 'print' },
  javascript: { comment: '//', print: 'console.log' },
};

export const isRunnable = (language: string): language is ProgramLanguage =>
  Object.hasOwn(RUNNABLE, language);

/** What starts a comment, in any language of the listings. */
export function commentIn(language: Language): string {
  if (isRunnable(language)) return RUNNABLE[language].comment;
  return language === 'ruby' ? '#' : '//';
}
