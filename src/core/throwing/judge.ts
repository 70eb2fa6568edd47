import { parseWhole } from '../input/number';
import { tidy, toAscii, tooLong } from '../input/text';
import { defaults } from '../setups/param';
import { fail, ok, type Parsed } from '../parsed';
import { grouped, quoted } from '../words';
import { throwing } from './puzzle';
import { remainingCard } from './remaining';
import { CARD_LIMIT, solve, type ThrowSetup } from './run';

export const JUDGE_INPUT_LIMIT = 1_000_000;

/** Commas group the thousands of one size, or part several. A word that could do either is refused. */
function splitSizes(word: string): Parsed<string[]> {
  // In “1 000” the zeros would otherwise pass for the closing 0.
  if (word === '000') return fail('“000” looks like part of a number. Write 1000 without a space.');
  const parts = word.split(',');
  const size = parseWhole(word, 1, CARD_LIMIT);
  if (parts.length === 1 || parts.some((part) => /^0\d/.test(part))) return ok([word]);
  if (!size.ok || !/,\d{3}$/.test(word)) return ok(parts.filter(Boolean));
  return fail(
    `${quoted(word)} could be one deck or ${parts.length}. Write ${size.value}, or ${parts.join(' ')} with spaces.`,
  );
}

/** The deck sizes in a judge's input, up to its closing 0 or its end. */
export function parseJudgeInput(typed: string): Parsed<number[]> {
  if (typed.length > JUDGE_INPUT_LIMIT) return tooLong(JUDGE_INPUT_LIMIT);
  const sizes: number[] = [];
  for (const [index, line] of typed.split(/\r\n?|\n/).entries()) {
    const refuse = (error: string): Parsed<never> => fail(`Line ${grouped(index + 1)}: ${error}`);
    for (const word of toAscii(tidy(line)).match(/[^\s;,]([^\s;]*[^\s;,])?/g) ?? []) {
      const parts = splitSizes(word);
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
  name: string;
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
    name: 'two lines',
    exact: ['UVa 10935', 'Eolymp 10143', 'beecrowd 1110'],
    lenient: [],
    deal: dealAll,
    print: (cards) =>
      `Discarded cards:${cards.length > 1 ? ' ' : ''}${cards.slice(0, -1).join(', ')}\nRemaining card: ${cards.at(-1)}\n`,
  },
  'one-line': {
    name: 'one line',
    exact: [],
    lenient: ['Baekjoon 2161'],
    deal: dealAll,
    print: (cards) => `${cards.join(' ')}\n`,
  },
  brackets: {
    name: 'angle brackets',
    exact: [],
    lenient: ['Baekjoon 1158', 'Baekjoon 11866'],
    deal: dealAll,
    print: (cards) => `<${cards.join(', ')}>\n`,
  },
  'last-card': {
    name: 'last card only',
    exact: ['UVa 10940'],
    lenient: ['Baekjoon 2164'],
    deal: ({ n, pattern, stacked }) => Int32Array.of(stacked ? n : remainingCard(pattern, n)),
    print: ([card]) => `${card}\n`,
  },
} satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;

export const FORMAT_IDS = Object.keys(FORMATS) as FormatId[];

export const answer = (format: Format, deck: ThrowSetup): string => format.print(format.deal(deck));

/** The judges that accept an output, given the exact answer. */
export function judgesAccepting(format: Format, judged: string, output: string): string[] {
  if (output === judged) return [...format.exact, ...format.lenient];
  return output.replaceAll(' \n', '\n') === judged ? format.lenient : [];
}

export const totalOf = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0);

/** Whether an input is answered within a few milliseconds. */
export function isQuickToJudge(input: string): boolean {
  if (input.length > 2_000) return false;
  const sizes = parseJudgeInput(input);
  return !sizes.ok || totalOf(sizes.value) <= 5_000;
}

/** The whole output at once. The command line prints deck by deck, so it needs no such limit. */
export function judgeAll(input: string, id: FormatId): Parsed<string> {
  const sizes = parseJudgeInput(input);
  if (!sizes.ok) return sizes;
  if (id === 'last-card' || totalOf(sizes.value) <= CARD_LIMIT)
    return ok(sizes.value.map((n) => answer(FORMATS[id], judgedDeck(n))).join(''));
  return fail(
    `The limit here is ${grouped(CARD_LIMIT)} cards in all. The command deckstep judge takes more.`,
  );
}
