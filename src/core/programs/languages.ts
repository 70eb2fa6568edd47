// The languages that run in the page, and all that the core needs to write a line in each.
import type { Language } from '../puzzles/solution';
import type { ProgramLanguage } from './trace';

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

/** Every other language of the listings writes comments as JavaScript does. */
export const commentIn = (language: Language): string =>
  RUNNABLE[isRunnable(language) ? language : 'javascript'].comment;
