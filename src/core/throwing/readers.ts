// How the fields of cards, words to spell and a rhyme read what is typed. Loaded on demand.
import { SEPARATOR, tidy } from '../input/text';
import { splitCells } from '../lists/cells';
import { listReader } from '../lists/classList';
import { areSame, type ListReader, type Option } from '../lists/reading';
import { plural } from '../words';
import { isValue } from './labels';
import { charactersOf, entriesOf, rhymePhrase, wordsOf } from './phrases';

/** Takes what a class list may be, and also numbers or playing cards with only spaces between. */
export const cardsReader = listReader('card', (lines) => {
  const text = lines.join('\n');
  const words = text.split(/[,;]?\s+/).filter(Boolean);
  const asList = splitCells('card')(lines);
  if (isValue(text)) return [{ offer: 'Read it as one card', items: lines }, ...asList];
  if (!words.every(isValue)) return asList;
  return [
    { offer: 'Read each word as a card', items: words },
    ...(/\d,\d/.test(text) ? asList : []),
  ];
});

/** Keeps a text as it was typed if that says the same, and else joins the items so that it does. */
const writer =
  (itemsOf: ListReader['itemsOf'], join: (items: string[]) => string): ListReader['write'] =>
  (items, typed) =>
    items.length === 0 || areSame(itemsOf(typed), items) ? typed : join(items);

const spelledIn = (text: string): string[] => entriesOf(tidy(text));

function splitEntries([typed]: string[]): Option[] {
  const text = tidy(typed);
  const words = { offer: 'Spell each word by itself', items: entriesOf(wordsOf(text).join(',')) };
  const entries = { offer: 'Keep the words together', items: entriesOf(`${text},`) };
  if (entries.items.length < 2) return [words, entries];
  // Lines of words may be a list that wrapped, unless they name cards, as “ace of spades” does.
  const hasCommas = SEPARATOR.test(text.replace(/\n|.$/gu, ''));
  return hasCommas || entries.items.every(isValue) ? [entries, words] : [words, entries];
}

export const spellingReader: ListReader = {
  stages: [splitEntries],
  itemsOf: spelledIn,
  write: writer(spelledIn, (items) =>
    items.some((item) => /\s/.test(item))
      ? items.join(', ') + (items.length === 1 ? ',' : '')
      : items.join(' '),
  ),
  count: (count) => (count === 1 ? '1 entry' : `${count} entries`),
};

const beatsOf = (text: string): string[] => rhymePhrase(tidy(text)).beats;

/** Scripts with no spaces, whose words a dictionary has to find. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const HANGUL = /(?=\p{sc=Hangul})/u;

function byDictionary(text: string): Option[] {
  const segments = new Intl.Segmenter('en', { granularity: 'word' }).segment(text);
  const items = wordsOf(Array.from(segments, ({ segment }) => segment).join(' '));
  return items.length > 1 ? [{ offer: 'Count each word', items }] : [];
}

function splitBeats([typed]: string[]): Option[] {
  const text = tidy(typed);
  const words = wordsOf(text);
  const byCharacter = {
    offer: 'Count each character',
    items: charactersOf(text.split(HANGUL).join(' ')),
  };
  if (UNSPACED.test(text) && !text.includes(' '))
    return [...byDictionary(text), { offer: 'Count each line', items: words }];
  if (!areSame(beatsOf(text), words)) return [byCharacter, ...byDictionary(text)];
  return [
    { offer: 'Count each word', items: words },
    byCharacter,
    { offer: 'Split at hyphens too', items: wordsOf(text.replaceAll('-', ' ')) },
  ];
}

export const rhymeReader: ListReader = {
  stages: [splitBeats],
  itemsOf: beatsOf,
  write: writer(beatsOf, (items) => items.join(' ')),
  count: (count) => plural(count, 'beat'),
  rule: 'A hyphen joins words into one beat.',
};
