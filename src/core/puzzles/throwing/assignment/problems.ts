// The judges' problems, and the input of each.
import { parseWhole } from '../../../input/number';
import { tidy } from '../../../input/text';
import { range } from '../../../math';
import { t } from '../../../messages/t';
import { fail, ok, type Parsed } from '../../../parsed';
import type { Task } from '../../../programs/assignment';
import { answer, cardsIn, type FormatId, FORMATS, judgedDeck, parseJudgeInput } from '../judge';
import { COUNT_LIMIT, countOf, type Pattern } from '../pattern';
import { throwing } from '../puzzle';
import { CARD_LIMIT } from '../run';
import { patternOf, type ThrowSetup } from '../setup';

export const PROBLEMS: { id: string; name: string; format: FormatId }[] = [
  { id: '10935', name: 'UVa 10935', format: 'two-lines' },
  { id: '2161', name: 'Baekjoon 2161', format: 'one-line' },
  { id: '2164', name: 'Baekjoon 2164', format: 'last-card' },
  { id: '1158', name: 'Baekjoon 1158', format: 'brackets' },
];

export const formatOf = (problem?: string): FormatId | undefined =>
  PROBLEMS.find(({ id }) => id === problem)?.format;

/** Baekjoon 1158 throws every k-th card. */
export function everyKth(k: number): Pattern {
  const discard = { letter: 'D', count: 1 } as const;
  return k > 1 ? [{ letter: 'U', count: k - 1 }, discard] : [discard];
}

/** The k of a set-up that deals in that way, or else the 3 of the problem's sample. It is at most n. */
function kOf(setup: ThrowSetup): number {
  const pattern = patternOf(setup);
  const fits = countOf(pattern, 'D') === 1 && pattern.at(-1)?.letter === 'D';
  return Math.min(setup.n, fits ? countOf(pattern) : 3);
}

export function inputFor({ setup, problem }: Task<ThrowSetup>): string {
  if (problem === '1158') return `${setup.n} ${kOf(setup)}\n`;
  return problem === '10935' ? `${setup.n}\n0\n` : `${setup.n}\n`;
}

/** UVa's own sample. */
const SAMPLE_DECKS = [7, 19, 10, 6];

const SIZES = range(1, 50);

const endedByZero = (sizes: number[]): string => `${[...sizes, 0].join('\n')}\n`;

export function testInputs({ problem }: Task<ThrowSetup>): string[] {
  // The count takes many values from 1 to n, as the problem allows.
  if (problem === '1158')
    return SIZES.map((n) => `${n} ${1 + (((n * n + 2) % 11) % n)}\n`).concat('50 50\n');
  if (problem !== '10935') return SIZES.map((n) => `${n}\n`);
  // A list that is never emptied passes every single deck.
  return [...SIZES.map((n) => [n]), [2, 3], SAMPLE_DECKS, SIZES].map(endedByZero);
}

/** The decks of a judge's input, dealt by one pattern. */
function dealBy(pattern: Pattern, typed: string): Parsed<ThrowSetup[]> {
  const sizes = parseJudgeInput(typed);
  if (!sizes.ok) return sizes;
  if (sizes.value.length === 0) return fail(t('It has no decks. Give deck sizes, ended by 0.'));
  const decks = sizes.value.map((n) => ({ ...judgedDeck(n), pattern }));
  const largest = decks.reduce((one, other) => (one.n > other.n ? one : other));
  const refusal = throwing.check?.(largest, new Set());
  return refusal ? fail(refusal.message) : ok(decks);
}

/** The decks of an input, with numbers for cards. A problem has its own pattern. */
export function parseDecks(
  setup: ThrowSetup,
  input: string,
  problem?: string,
): Parsed<ThrowSetup[]> {
  if (problem !== '1158') return dealBy(patternOf(problem ? judgedDeck(1) : setup), input);
  const [n, count = '', ...rest] = tidy(input).split(/\s+/);
  const k = parseWhole(count, 1, COUNT_LIMIT);
  return k.ok && rest.length === 0
    ? dealBy(everyKth(k.value), n)
    : fail(t('Give the number of cards and the count, as in {example}.', { example: '7 3' }));
}

/** The same for a program that is to be run, which gets no more decks than its problem has. */
export function readInput(
  { setup, problem }: Task<ThrowSetup>,
  input: string,
): Parsed<ThrowSetup[]> {
  const decks = parseDecks(setup, input, problem);
  return !decks.ok || problem === '10935' || decks.value.length === 1
    ? decks
    : fail(t('Give one number: how many cards there are.'));
}

/** The whole output at once. The command line prints deck by deck, so it needs no such limit. */
export function rightOutput({ problem }: Task<ThrowSetup>, decks: ThrowSetup[]): Parsed<string> {
  const id = formatOf(problem) ?? 'last-card';
  if (id === 'last-card' || cardsIn(decks) <= CARD_LIMIT)
    return ok(decks.map((deck) => answer(FORMATS[id], deck)).join(''));
  return fail(
    t(
      'The limit here is {limit, plural, one {# card} other {# cards}} in all. The command {command} takes more.',
      { limit: CARD_LIMIT, command: 'deckstep judge' },
    ),
  );
}
