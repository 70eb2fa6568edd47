// The judges' problems, and the input of each.
import { parseWhole } from '../../input/number';
import { fail, type Parsed } from '../../parsed';
import type { Brief, Problem } from '../../programs/assignment';
import { parseDecks } from '../check/checker';
import { type FormatId, judgedDeck } from '../judge';
import { COUNT_LIMIT, countOf, type Pattern } from '../pattern';
import { patternOf, type ThrowSetup } from '../setup';

export const PROBLEMS: (Problem & { format: FormatId })[] = [
  { id: '10935', name: 'UVa 10935', format: 'two-lines', looks: /discard/i },
  { id: '2161', name: 'Baekjoon 2161', format: 'one-line' },
  { id: '2164', name: 'Baekjoon 2164', format: 'last-card' },
  { id: '1158', name: 'Baekjoon 1158', format: 'brackets', looks: /^\s*</ },
];

export const formatOf = (problem?: string): FormatId | undefined =>
  PROBLEMS.find(({ id }) => id === problem)?.format;

/** Baekjoon 1158 throws every k-th card. */
function everyKth(k: number): Pattern {
  const discard = { letter: 'D', count: 1 } as const;
  return k > 1 ? [{ letter: 'U', count: k - 1 }, discard] : [discard];
}

/** The k of a set-up that deals in that way, or else the 3 of the problem's sample. It is at most n. */
function kOf(setup: ThrowSetup): number {
  const pattern = patternOf(setup);
  const fits = countOf(pattern, 'D') === 1 && pattern.at(-1)?.letter === 'D';
  return Math.min(setup.n, fits ? countOf(pattern) : 3);
}

export function inputFor({ setup, problem }: Brief<ThrowSetup>): string {
  if (problem === '1158') return `${setup.n} ${kOf(setup)}\n`;
  return problem === '10935' ? `${setup.n}\n0\n` : `${setup.n}\n`;
}

/** The decks of an input, with numbers for cards. A problem has its own pattern. */
export function readInput(
  { setup, problem }: Brief<ThrowSetup>,
  input: string,
): Parsed<ThrowSetup[]> {
  if (problem === '1158') {
    const [n, count = '', ...rest] = input.trim().split(/\s+/);
    const k = parseWhole(count, 1, COUNT_LIMIT);
    if (!k.ok || rest.length > 0) return fail('Give the number of cards and the count, as in 7 3.');
    return parseDecks({ ...judgedDeck(1), pattern: everyKth(k.value) }, n);
  }
  const decks = parseDecks(problem ? judgedDeck(1) : setup, input);
  const takesSeveral = problem === undefined || problem === '10935';
  return !decks.ok || takesSeveral || decks.value.length === 1
    ? decks
    : fail('Give one number: how many cards there are.');
}
