// How the fields of cards, words to spell and a rhyme read what is typed.
import { SEPARATOR, tidy } from '../../input/text';
import { listReader } from '../../lists/classList';
import { areSame, type ListReader, type Reading } from '../../lists/reading';
import { t } from '../../messages/t';
import { isValue } from './labels';
import { charactersOf, entriesOf, rhymePhrase, wordsOf } from './phrases';

export const cardsReader = listReader({ noun: 'card', isValue });

/** Keeps a text as it was typed if that says the same, and else joins the items so that it does. */
const writer =
  (itemsOf: ListReader['itemsOf'], join: (items: string[]) => string): ListReader['write'] =>
  (items, typed) =>
    items.length === 0 || areSame(itemsOf(typed), items) ? typed : join(items);

const spelledIn = (text: string): string[] => entriesOf(tidy(text));

function splitEntries(typed: string): Reading[] {
  const text = tidy(typed);
  const words = {
    id: 'words',
    offer: t('Spell each word by itself'),
    items: entriesOf(wordsOf(text).join(',')),
  };
  const entries = {
    id: 'entries',
    offer: t('Keep the words together'),
    items: entriesOf(`${text},`),
  };
  if (entries.items.length < 2) return [words, entries];
  // Lines of words may be a list that wrapped, unless they name cards, as “ace of spades” does.
  const hasCommas = SEPARATOR.test(text.replace(/\n|.$/gu, ''));
  return hasCommas || entries.items.every(isValue) ? [entries, words] : [words, entries];
}

export const spellingReader: ListReader = {
  readings: splitEntries,
  isSpoken: true,
  itemsOf: spelledIn,
  write: writer(spelledIn, (items) =>
    items.some((item) => /\s/.test(item))
      ? items.join(', ') + (items.length === 1 ? ',' : '')
      : items.join(' '),
  ),
  count: (count) => t('{count, plural, one {# entry} other {# entries}}', { count }),
};

const beatsOf = (text: string): string[] => rhymePhrase(tidy(text)).beats;

/** Scripts with no spaces, whose words a dictionary has to find. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const HANGUL = /(?=\p{sc=Hangul})/u;

function byDictionary(text: string): Reading[] {
  const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment(text);
  const items = wordsOf(Array.from(segments, ({ segment }) => segment).join(' '));
  return items.length > 1 ? [{ id: 'words', offer: t('Count each word'), items }] : [];
}

function splitBeats(typed: string): Reading[] {
  const text = tidy(typed);
  const words = wordsOf(text);
  const byCharacter = {
    id: 'characters',
    offer: t('Count each character'),
    items: charactersOf(text.split(HANGUL).join(' ')),
  };
  if (UNSPACED.test(text) && !text.includes(' '))
    return [...byDictionary(text), { id: 'lines', offer: t('Count each line'), items: words }];
  if (!areSame(beatsOf(text), words)) return [byCharacter, ...byDictionary(text)];
  return [
    { id: 'words', offer: t('Count each word'), items: words },
    byCharacter,
    { id: 'hyphens', offer: t('Split at hyphens too'), items: wordsOf(text.replaceAll('-', ' ')) },
  ];
}

export const rhymeReader: ListReader = {
  readings: splitBeats,
  isSpoken: true,
  itemsOf: beatsOf,
  write: writer(beatsOf, (items) => items.join(' ')),
  // Translators: a beat is a word or a syllable of a rhyme, on which one card moves.
  count: (count) => t('{count, plural, one {# beat} other {# beats}}', { count }),
  rule: () => t('A hyphen joins words into one beat.'),
};
