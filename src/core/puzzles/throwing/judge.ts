import { parseWhole } from '../../input/number';
import { tidy, toAscii, tooLong } from '../../input/text';
import { t } from '../../messages/t';
import { fail, ok, type Parsed } from '../../parsed';
import { defaults } from '../../setups/param';
import { quoted } from '../../words';
import { throwing } from './puzzle';
import { remainingCard } from './remaining';
import { CARD_LIMIT, solve, type ThrowSetup } from './run';

export const JUDGE_INPUT_LIMIT = 1_000_000;

/** Commas group the thousands of one size, or part several. A word that could do either is refused. */
function splitSizes(word: string, commasGroup: boolean): Parsed<string[]> {
  // In “1 000” the zeros would otherwise pass for the closing 0.
  if (word === '000')
    return fail(t('“000” looks like part of a number. Write 1000 without a space.'));
  const parts = word.split(',');
  const size = parseWhole(word, 1, CARD_LIMIT);
  if (parts.length === 1 || parts.some((part) => /^0\d/.test(part))) return ok([word]);
  if (commasGroup && /^\d{1,3}(,\d{3})+$/.test(word)) return ok([word]);
  if (!size.ok || !/,\d{3}$/.test(word)) return ok(parts.filter(Boolean));
  return fail(
    t('{text} could be one deck or {count, number}. Write {size}, or {sizes} with spaces.', {
      text: quoted(word),
      count: parts.length,
      size: size.value,
      sizes: parts.join(' '),
    }),
  );
}

/** The deck sizes in a judge's input, up to its closing 0 or its end. */
export function parseJudgeInput(typed: string): Parsed<number[]> {
  if (typed.length > JUDGE_INPUT_LIMIT) return tooLong(JUDGE_INPUT_LIMIT);
  const lines = typed.split(/\r\n?|\n/).map((line) => toAscii(tidy(line)));
  const text = lines.join('\n');
  // Where spaces or line breaks part the decks, and commas never do, 1,500 is one deck.
  const commasGroup = /\d[\s;]+\d/.test(text) && !/\d,(?!\d{3}\b)/.test(text);
  const sizes: number[] = [];
  for (const [index, line] of lines.entries()) {
    const refuse = (error: string): Parsed<never> =>
      fail(t('Line {line}: {error}', { line: index + 1, error }));
    for (const word of line.match(/[^\s;,]([^\s;]*[^\s;,])?/g) ?? []) {
      const parts = splitSizes(word, commasGroup);
      if (!parts.ok) return refuse(parts.error);
      for (const part of parts.value) {
        const size = parseWhole(part, 0, CARD_LIMIT);
        if (!size.ok) return refuse(size.error);
        if (size.value === 0) return ok(sizes);
        sizes.push(size.value);
      }
    }
  }
  return ok(sizes);
}

/** A deck as the judges deal it. */
export const judgedDeck = (n: number): ThrowSetup => ({ ...defaults(throwing.params), n });

/** One of the ways in which judges want a deal printed. */
export interface Format {
  /** The problems that use it. Baekjoon's also take a space at the end of a line. */
  exact: string[];
  lenient: string[];
  /** The cards that it prints for a deck, in order. */
  deal(deck: ThrowSetup): Int32Array;
  print(cards: Int32Array): string;
}

export function withCard(cards: Int32Array, last: number): Int32Array {
  const longer = new Int32Array(cards.length + 1).fill(last);
  longer.set(cards);
  return longer;
}

function dealAll(deck: ThrowSetup): Int32Array {
  const { discarded, remaining } = solve(deck);
  return withCard(discarded, remaining);
}

export const FORMATS = {
  'two-lines': {
    exact: ['UVa 10935', 'Eolymp 10143', 'beecrowd 1110'],
    lenient: [],
    deal: dealAll,
    print: (cards) =>
      `Discarded cards:${cards.length > 1 ? ' ' : ''}${cards.slice(0, -1).join(', ')}\nRemaining card: ${cards.at(-1)}\n`,
  },
  'one-line': {
    exact: [],
    lenient: ['Baekjoon 2161'],
    deal: dealAll,
    print: (cards) => `${cards.join(' ')}\n`,
  },
  brackets: {
    exact: [],
    lenient: ['Baekjoon 1158', 'Baekjoon 11866'],
    deal: dealAll,
    print: (cards) => `<${cards.join(', ')}>\n`,
  },
  'last-card': {
    exact: ['UVa 10940'],
    lenient: ['Baekjoon 2164'],
    deal: ({ n, pattern, stacked }) => Int32Array.of(stacked ? n : remainingCard(pattern, n)),
    print: ([card]) => `${card}\n`,
  },
} satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;

export const answer = (format: Format, deck: ThrowSetup): string => format.print(format.deal(deck));

export const cardsIn = (decks: ThrowSetup[]): number => decks.reduce((sum, { n }) => sum + n, 0);
