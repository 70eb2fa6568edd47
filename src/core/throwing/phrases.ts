import { graphemes, tidy, tooLong } from '../input/text';
import { fail, ok, type Parsed } from '../parsed';
import { quoted } from '../words';
import type { Pattern, Stroke } from './pattern';

/** What is said to throw one card: a word and its letters, or a rhyme and its words. */
export interface Phrase {
  text: string;
  /** A card moves on each beat. */
  beats: string[];
  /** How many of them go under: all, or all but the last, which is thrown. */
  under: number;
}

const TEXT_LIMIT = 2_000;
const SEPARATOR = /[,;\n，、；،؛]/;
const LETTER = /[\p{L}\p{N}]/u;
const WORD = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

export const spellingPhrases = (text: string, onLast: boolean): Phrase[] =>
  text
    .split(SEPARATOR.test(text) ? SEPARATOR : /\s+/)
    .filter((word) => LETTER.test(word))
    .map((word) => {
      const beats = graphemes(word).filter((grapheme) => LETTER.test(grapheme));
      return { text: word.trim(), beats, under: beats.length - (onLast ? 1 : 0) };
    });

export function rhymePhrase(text: string): Phrase {
  const beats = text.split(/\s+/).filter((word) => WORD.test(word));
  return { text: text.replace(/\s+/g, ' '), beats, under: beats.length - 1 };
}

export const patternOfPhrases = (phrases: readonly Phrase[]): Pattern =>
  phrases
    .flatMap(({ under }): Stroke[] => [
      { letter: 'U', count: under },
      { letter: 'D', count: 1 },
    ])
    .filter(({ count }) => count > 0);

function parseWords(typed: string, needed: RegExp, advice: string): Parsed<string> {
  const text = tidy(typed);
  if (Array.from(text).length > TEXT_LIMIT) return tooLong(TEXT_LIMIT);
  if (needed.test(text)) return ok(text);
  return fail(
    `${text ? `${quoted(text)} has no letter or digit.` : 'A word is needed.'} ${advice}`,
  );
}

export const parseSpelling = (typed: string): Parsed<string> =>
  parseWords(typed, LETTER, 'Type the words to spell, as in ace two three.');

export const parseRhyme = (typed: string): Parsed<string> =>
  parseWords(typed, WORD, 'Type a rhyme, as in eeny meeny miny moe.');
