// How the fields of names and cards read their text: several lines as they stand, one line split.
import { LONGEST_NAME } from '../input/names';
import { COMMA, graphemes, SEMICOLON, tidy, unwrap } from '../input/text';
import { t } from '../messages/t';
import { quoted } from '../words';
import { BY_LINE, type ListKind, type ListReader, type Reading } from './reading';

/** Strongest first, so that “Lee, Ana; Diaz, Bo” is two names. */
export const SEPARATORS = [/\t/, /\|/, SEMICOLON, COMMA];
const QUOTED = /("[^"]*"|“[^”]*”)/g;
const AND = /(?:^|\s)(?:and|&|y|e|et|und|и|і|та)\s(?=\S)/;
/** The numbers in “1) Ana 2) Bo”. */
const NUMBERING = /(?:^|[,;]?\s)\(?\d+[.)](?=\D)/;

export const linesOf = (text: string): string[] =>
  tidy(text)
    .split('\n')
    .map((line) => tidy(line).replace(/\s+/g, ' '))
    .filter(Boolean);

/** Splits a line at a separator, but not inside quotes. */
function split(line: string, separator: RegExp): string[] {
  const parts = line
    .split(QUOTED)
    .map((part, at) => (at % 2 ? part : part.split(separator).join('\n')));
  return linesOf(parts.join('').split('\n').map(unwrap).join('\n'));
}

function splitLine(line: string, { noun, isValue }: ListKind): Reading[] {
  const isCard = noun === 'card';
  const whole = {
    id: BY_LINE,
    offer: isCard ? t('Read it as one card') : t('Read it as one name'),
    items: linesOf(line),
  };
  const byWord = (items: string[]): Reading => ({
    id: 'words',
    offer: isCard ? t('Read each word as a card') : t('Read each word as a name'),
    items,
  });
  const bare = unwrap(line);
  const words = split(bare, /[,;]?\s/).filter((word) => !/^(and|&)$/.test(word));
  if (/^\(?1[.)]\D/.test(bare))
    return [
      { id: 'numbered', offer: t('Leave the numbers out'), items: split(bare, NUMBERING) },
      whole,
    ];

  const separator = SEPARATORS.find((mark) => mark.test(bare.replace(QUOTED, '')));
  if (!separator) return isValue(line) ? [whole, byWord(words)] : [byWord(words), whole];
  const cells = split(bare, separator);
  const last = cells.at(-1) ?? '';
  const text = quoted(last);
  return [
    ...(words.every(isValue) ? [byWord(words)] : []),
    {
      id: 'split',
      offer: t('Split {text}', { text }),
      items: [...cells.slice(0, -1), ...split(last, AND)],
    },
    { id: 'together', offer: t('Keep {text} together', { text }), items: cells },
    ...(graphemes(line).length <= LONGEST_NAME ? [whole] : []),
  ];
}

export const listReader = (kind: ListKind): ListReader => ({
  kind,
  readings(typed) {
    const lines = linesOf(typed);
    return lines.length === 1
      ? splitLine(tidy(typed), kind)
      : [{ id: BY_LINE, offer: '', items: lines }];
  },
  write: (items) => items.join('\n'),
  itemsOf: linesOf,
  count: (count) =>
    kind.noun === 'card'
      ? t('{count, plural, one {# card} other {# cards}}', { count })
      : t('{count, plural, one {# name} other {# names}}', { count }),
});

export const namesReader = listReader({ noun: 'name', isValue: () => false });
