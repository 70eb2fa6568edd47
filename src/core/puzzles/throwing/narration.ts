import { t } from '../../messages/t';
import { quoted, sentences } from '../../words';
import type { Narration, Description } from '../puzzle';
import { labelOf, nameOf, say } from './labels';
import { IN_CIRCLE, IN_DECK, REMAINS } from './moveSentences';
import { formatPattern } from './pattern';
import { describeDifference } from './printed';
import type { ThrowFrame, ThrowMove, ThrowRun } from './run';
import type { ThrowSetup } from './setup';

/** A pattern with more characters than this is not quoted in the rule. */
const LONGEST_IN_RULE = 12;

function ruleInCircle({ spell, onlast, rhyme }: ThrowSetup, pattern: string): string {
  if (rhyme) return t('Say the rhyme around the circle, a word to a seat. The last word is out.');
  if (spell) {
    return onlast
      ? t('Spell each word around the circle, a letter to a seat. The last letter is out.')
      : t('Spell each word around the circle, a letter to a seat. The next seat is out.');
  }
  return pattern.length > LONGEST_IN_RULE
    ? t('Go around the circle repeating the pattern: U passes a seat, and D puts it out.')
    : t('Go around the circle repeating {pattern}: U passes a seat, and D puts it out.', {
        pattern,
      });
}

function ruleInDeck({ spell, onlast, rhyme }: ThrowSetup, pattern: string): string {
  if (rhyme) return t('Move a card to the bottom for each word, but throw one away on the last.');
  if (spell) {
    return onlast
      ? t('Move a card to the bottom for each letter of a word, but throw one away on the last.')
      : t('Move a card to the bottom for each letter of a word, then throw one away.');
  }
  if (pattern === 'DU') return t('Throw the top card away, then move the next one to the bottom.');
  if (pattern === 'UD') return t('Move the top card to the bottom, then throw the next one away.');
  return pattern.length > LONGEST_IN_RULE
    ? t('Repeat the pattern: D throws the top card away, and U moves it to the bottom.')
    : t('Repeat {pattern}: D throws the top card away, and U moves it to the bottom.', { pattern });
}

export const describe = (setup: ThrowSetup): Description => ({
  rule: (setup.circle ? ruleInCircle : ruleInDeck)(setup, formatPattern(setup.pattern)),
  question: setup.stacked
    ? t('This deck is stacked. How will it come out?')
    : setup.circle
      ? t('Who is left?')
      : t('Which card is left?'),
});

/** The letter or word on which a move is made. The card after a spelled word has none. */
export const beatOf = ({ phrase, passed }: ThrowMove): string | undefined => phrase?.beats[passed];

/** What is said with a move. A pattern's moves need no words. */
function wordsFor(move: ThrowMove): string | undefined {
  if (!move.phrase) return undefined;
  const beat = beatOf(move);
  if (beat === undefined) return t('You have spelled {word}.', { word: quoted(move.phrase.text) });
  // Translators: {words} is a letter, a word or a rhyme, in quotes.
  return t('Say {words}.', { words: quoted(beat.replace(/\p{Terminal_Punctuation}+$/u, '')) });
}

export const describeMove = (
  run: ThrowRun,
  { card, letter }: Pick<ThrowMove, 'card' | 'letter'>,
  when: keyof Narration,
): string => say(labelOf(run, card), (run.setup.circle ? IN_CIRCLE : IN_DECK)[letter][when]);

export function narrate(run: ThrowRun, frame: ThrowFrame): Narration {
  const { deck, made, next } = frame;
  const { n, circle } = run.setup;
  const start = circle
    ? t('The circle has {n, plural, one {# seat} other {# seats}}.', { n })
    : t('The deck has {n, plural, one {# card} other {# cards}}.', { n });
  const done = made ? describeMove(run, made, 'made') : start;
  const difference = describeDifference(run, frame);
  if (!next)
    return { made: done, next: sentences(say(labelOf(run, deck[0]), REMAINS), difference) };
  return {
    made: sentences(done, difference),
    next: sentences(wordsFor(next), describeMove(run, next, 'next')),
  };
}

export function explain(run: ThrowRun, { deck, next }: ThrowFrame): string {
  if (!next) return '';
  if (run.setup.circle) {
    const card = nameOf(labelOf(run, deck[1]));
    return t('The count goes clockwise to the next seat that is still in: {card}.', { card });
  }
  return sentences(wordsFor(next), describeMove(run, next, 'next'));
}
