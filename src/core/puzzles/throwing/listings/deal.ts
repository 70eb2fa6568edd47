import { t } from '../../../messages/t';
import { COUNT_LIMIT, formatPattern } from '../pattern';
import { dealtBy, type DealtBy, phrasesOf, type ThrowSetup } from '../setup';

/** A set-up in the terms that every language's listing needs. */
export interface Deal extends Omit<ThrowSetup, 'rhyme'> {
  loop: DealtBy | 'textbook';
  /** The words of a rhyme. */
  rhyme: string[];
  /** The words to spell: strings where a character is a letter, and else lists of letters. */
  words: string[] | string[][];
}

/** `isCharacter` says whether a language's strings hold a letter as one element. */
export function dealOf(setup: ThrowSetup, isCharacter: (letter: string) => boolean): Deal {
  const beats = phrasesOf(setup).map((phrase) => phrase.beats);
  const by = dealtBy(setup);
  return {
    ...setup,
    loop: by === 'pattern' && formatPattern(setup.pattern) === 'DU' ? 'textbook' : by,
    // A larger count outlasts the run, so cutting it changes nothing, and it then fits an int.
    pattern: setup.pattern.map(({ letter, count }) => ({
      letter,
      count: Math.min(count, COUNT_LIMIT),
    })),
    rhyme: beats.flat(),
    words: beats.flat().every(isCharacter) ? beats.map((word) => word.join('')) : beats,
  };
}

export const COMMENTS = {
  // Translators: a comment in a program. In a lap, every card goes to the bottom once.
  laps: () => t('Whole laps change nothing.'),
  // Translators: a comment in a program that stacks a deck.
  stack: () => t('The k-th place out gets card k.'),
  // Translators: a comment in a program. Keep shift().
  index: () => t('An index, as shift() is slow.'),
};
