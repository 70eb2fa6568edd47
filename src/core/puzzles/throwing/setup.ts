import { t } from '../../messages/t';
import type { FieldMessage } from '../../setups/page';
import { sentences } from '../../words';
import {
  COUNT_LIMIT,
  formatPattern,
  type Pattern,
  SMALL_DECK,
  STEP_LIMIT,
  stepOfDiscard,
} from './pattern';
import { patternOfPhrases, type Phrase, rhymePhrase, spellingPhrases } from './phrases';
import type { PrintedCards } from './printed';

export type ThrowSetup = {
  n: number;
  /** Empty if the cards are just numbered 1 to n. */
  labels: readonly string[];
  /** The words to spell, or else a rhyme, take the pattern's place when they are not empty. */
  pattern: Pattern;
  spell: string;
  onlast: boolean;
  rhyme: string;
  circle: boolean;
  stacked: boolean;
  printed: PrintedCards;
};

/** Clears the words, which would otherwise conflict with a new pattern. */
export const NO_WORDS = { spell: '', onlast: false, rhyme: '' };

export type DealtBy = 'pattern' | 'spell' | 'rhyme';

export const dealtBy = ({ spell, rhyme }: ThrowSetup): DealtBy =>
  spell ? 'spell' : rhyme ? 'rhyme' : 'pattern';

export function phrasesOf({ spell, onlast, rhyme }: ThrowSetup): Phrase[] {
  if (spell) return spellingPhrases(spell, onlast);
  return rhyme ? [rhymePhrase(rhyme)] : [];
}

/** A set-up's moves as a pattern, even if it gives them as words or a rhyme. */
export const patternOf = (setup: ThrowSetup): Pattern =>
  dealtBy(setup) === 'pattern' ? setup.pattern : patternOfPhrases(phrasesOf(setup));

export const countSteps = (setup: ThrowSetup): number =>
  stepOfDiscard(patternOf(setup), setup.n - 1);

function checkSize(setup: ThrowSetup, given: ReadonlySet<string>): FieldMessage | undefined {
  if (countSteps(setup) <= STEP_LIMIT) return undefined;
  const key = dealtBy(setup);
  const limit = t(
    'On {n, plural, one {# card} other {# cards}} this passes the limit of {limit, plural, one {# step} other {# steps}}.',
    { n: setup.n, limit: STEP_LIMIT },
  );
  if (patternOf(setup).some(({ letter, count }) => letter === 'U' && count > COUNT_LIMIT)) {
    const advice = t(
      'Use a count of at most {count, number}, on at most {n, plural, one {# card} other {# cards}}.',
      { count: COUNT_LIMIT, n: SMALL_DECK },
    );
    return { key, message: sentences(limit, advice) };
  }
  if (setup.n <= SMALL_DECK) return undefined;
  const advice = t(
    'Move fewer cards to the bottom, or use at most {n, plural, one {# card} other {# cards}}.',
    { n: SMALL_DECK },
  );
  return { key: given.has(key) ? key : 'n', message: sentences(limit, advice) };
}

export function check(setup: ThrowSetup, given: ReadonlySet<string>): FieldMessage | undefined {
  const { n, labels, pattern, spell, onlast, rhyme } = setup;
  if (given.has('n') && labels.length > 0 && n !== labels.length) {
    const message = t(
      '{n} does not match the {count, plural, one {# label} other {# labels}}. Leave it out, since labels set the number of cards.',
      { n, count: labels.length },
    );
    return { key: 'n', message };
  }
  const hasPattern = given.has('pattern') || formatPattern(pattern) !== 'DU';
  const ways = [hasPattern && 'pattern', spell && 'spell', rhyme && 'rhyme'].filter(Boolean);
  if (ways.length > 1) {
    // Translators: keep pattern, spell and rhyme in English. They are parts of a link.
    const message = t('It conflicts with {key}. Deal by only one of pattern, spell and rhyme.', {
      key: String(ways[0]),
    });
    return { key: rhyme ? 'rhyme' : 'spell', message };
  }
  if (onlast && !spell) {
    // Translators: keep the second “spell” in English. It is a part of a link.
    return { key: 'onlast', message: t('It needs words to spell. Add spell, or leave it out.') };
  }
  return checkSize({ ...setup, n: labels.length || n }, given);
}
