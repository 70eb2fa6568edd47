import type { Remark } from '../setups/page';
import { grouped, plural } from '../words';
import {
  COUNT_LIMIT,
  formatPattern,
  type Pattern,
  SMALL_DECK,
  STEP_LIMIT,
  stepOfDiscard,
} from './pattern';
import { patternOfPhrases, type Phrase, rhymePhrase, spellingPhrases } from './phrases';

export type ThrowSetup = {
  n: number;
  /** None for the cards 1 to n. */
  labels: string[];
  /** The words to spell, or else a rhyme, take the pattern's place when they are not empty. */
  pattern: Pattern;
  spell: string;
  onlast: boolean;
  rhyme: string;
  circle: boolean;
  stacked: boolean;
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

/** The moves that a set-up makes, however it gives them. */
export const patternOf = (setup: ThrowSetup): Pattern =>
  dealtBy(setup) === 'pattern' ? setup.pattern : patternOfPhrases(phrasesOf(setup));

export const countSteps = (setup: ThrowSetup): number =>
  stepOfDiscard(patternOf(setup), setup.n - 1);

function checkSize(setup: ThrowSetup, given: ReadonlySet<string>): Remark | undefined {
  if (countSteps(setup) <= STEP_LIMIT) return undefined;
  const key = dealtBy(setup);
  const limit = `On ${plural(setup.n, 'card')} this passes the limit of ${grouped(STEP_LIMIT)} steps.`;
  if (patternOf(setup).some(({ letter, count }) => letter === 'U' && count > COUNT_LIMIT)) {
    return {
      key,
      message: `${limit} Use a count of at most ${grouped(COUNT_LIMIT)}, on at most ${plural(SMALL_DECK, 'card')}.`,
    };
  }
  if (setup.n <= SMALL_DECK) return undefined;
  return {
    key: given.has(key) ? key : 'n',
    message: `${limit} Move fewer cards under, or use at most ${plural(SMALL_DECK, 'card')}.`,
  };
}

export function check(setup: ThrowSetup, given: ReadonlySet<string>): Remark | undefined {
  const { n, labels, pattern, spell, onlast, rhyme } = setup;
  if (given.has('n') && labels.length > 0 && n !== labels.length) {
    const message = `${n} does not match the ${plural(labels.length, 'label')}. Leave it out, since labels set the number of cards.`;
    return { key: 'n', message };
  }
  const hasPattern = given.has('pattern') || formatPattern(pattern) !== 'DU';
  const ways = [hasPattern && 'pattern', spell && 'spell', rhyme && 'rhyme'].filter(Boolean);
  if (ways.length > 1) {
    const message = `It conflicts with ${ways[0]}. Deal by only one of pattern, spell and rhyme.`;
    return { key: rhyme ? 'rhyme' : 'spell', message };
  }
  if (onlast && !spell) {
    return { key: 'onlast', message: 'It needs words to spell. Add spell, or leave it out.' };
  }
  return checkSize({ ...setup, n: labels.length || n }, given);
}
