import { graphemes, SEPARATOR, tidy, tooLong } from '../../input/text';
import { t } from '../../messages/t';
import { fail, ok, type Parsed } from '../../parsed';
import { quoted, sentences } from '../../words';
import type { Pattern, MoveGroup } from './pattern';

/** What is said to throw one card: a word and its letters, or a rhyme and its words. */
export interface Phrase {
  text: string;
  /** The letters or words. One card moves on each. */
  beats: string[];
  /** How many of them go under: all, or all but the last, which is thrown. */
  under: number;
}

const TEXT_LIMIT = 2_000;
const LETTER = /[\p{L}\p{N}]/u;
const WORD = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

export const entriesOf = (text: string): string[] =>
  text
    .split(SEPARATOR.test(text) ? SEPARATOR : /\s+/)
    .filter((entry) => LETTER.test(entry))
    .map((entry) => entry.trim());

export const spellingPhrases = (text: string, onLast: boolean): Phrase[] =>
  entriesOf(text).map((word) => {
    const beats = graphemes(word).filter((grapheme) => LETTER.test(grapheme));
    return { text: word, beats, under: beats.length - (onLast ? 1 : 0) };
  });

/** A space or a separator, but not the comma in 1,000. */
const BETWEEN_WORDS = new RegExp(`\\s|(?<!\\d)(?:${SEPARATOR.source})|,(?!\\d)`);

/** Before each Chinese or Japanese character, but for one that is hyphenated or a small kana. */
const BETWEEN_CHARACTERS =
  /(?<!-)(?=[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])(?![ぁぃぅぇぉゃゅょァィゥェォャュョ])/u;

export const wordsOf = (text: string): string[] =>
  text.split(BETWEEN_WORDS).filter((word) => WORD.test(word));

export const charactersOf = (text: string): string[] =>
  wordsOf(text.split(BETWEEN_CHARACTERS).join(' '));

/** A rhyme has a beat for each word, or for each character of unspaced Chinese or Japanese. */
export function rhymePhrase(text: string): Phrase {
  const beats = /\S[^\S\n]+\S/.test(text) ? wordsOf(text) : charactersOf(text);
  return { text: text.replace(/\s+/g, ' '), beats, under: beats.length - 1 };
}

export const patternOfPhrases = (phrases: readonly Phrase[]): Pattern =>
  phrases
    .flatMap(({ under }): MoveGroup[] => [
      { letter: 'U', count: under },
      { letter: 'D', count: 1 },
    ])
    .filter(({ count }) => count > 0);

function parseWords(typed: string, needed: RegExp, advice: string): Parsed<string> {
  const text = tidy(typed);
  if (Array.from(text).length > TEXT_LIMIT) return tooLong(TEXT_LIMIT);
  if (needed.test(text)) return ok(text);
  const fault = text
    ? t('{text} has no letter or digit.', { text: quoted(text) })
    : t('A word is needed.');
  return fail(sentences(fault, advice));
}

export const parseSpelling = (typed: string): Parsed<string> =>
  // Translators: use the names of the first three playing cards.
  parseWords(typed, LETTER, t('Type the words to spell, as in ace two three.'));

export const parseRhyme = (typed: string): Parsed<string> =>
  // Translators: use the start of a counting-out rhyme of your own language.
  parseWords(typed, WORD, t('Type a rhyme, as in eeny meeny miny moe.'));
