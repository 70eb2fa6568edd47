import { type Checker, paragraph, type Report, unreadable } from '../../puzzles/checker';
import { outputLines } from '../../input/output';
import { fail, ok, type Parsed } from '../../parsed';
import { grouped, listed } from '../../words';
import {
  answer,
  type Format,
  FORMAT_IDS,
  type FormatId,
  FORMATS,
  judgedDeck,
  judgesAccepting,
  parseJudgeInput,
  totalOf,
} from '../judge';
import { throwing } from '../puzzle';
import { CARD_LIMIT, solve, startingDeck, type ThrowSetup } from '../run';
import { NO_WORDS, patternOf } from '../setup';
import { numbersIn } from './edits';
import { explainWrong } from './explain';

/** The most cards in all the decks of an input, for a format that prints every card. */
const TOTAL_LIMIT = 5 * CARD_LIMIT;

export interface JudgeReport extends Report {
  /** The format that the output is right for, or was compared with. */
  format?: FormatId;
}

/** The words of the format that has any, by which an attempt at it is known. */
const FORMAT_WORDS = /discard|remain/i;

function intendedFormat(decks: ThrowSetup[], output: string, numbers: number[]): FormatId {
  if (/discard/i.test(output)) return 'two-lines';
  if (/^\s*</.test(output)) return 'brackets';
  const cards = totalOf(decks.map(({ n }) => n));
  if (numbers.length < (decks.length + cards) / 2 && numbers.length <= 2 * decks.length)
    return 'last-card';
  return FORMAT_WORDS.test(output) ? 'two-lines' : 'one-line';
}

/** Checks against one format, or else against whichever the output seems to be in. */
export function checkDeals(decks: ThrowSetup[], text: string, only?: FormatId): JudgeReport {
  const lines = outputLines(text);
  if (!lines.ok) return unreadable(lines.error);
  const output = `${lines.value.join('\n')}\n`;
  const numbers = numbersIn(output);
  if (numbers.length === 0 && !FORMAT_WORDS.test(output)) {
    return unreadable('There are no cards here. Print their numbers, as in “Remaining card: 4”.');
  }

  const id = only ?? intendedFormat(decks, output, numbers);
  const format: Format = FORMATS[id];
  if (id !== 'last-card' && totalOf(decks.map(({ n }) => n)) > TOTAL_LIMIT) {
    return unreadable(
      `The decks are too large. The limit is ${grouped(TOTAL_LIMIT)} cards in all.`,
    );
  }
  // A deck of 1 looks the same in two formats.
  const candidates = FORMAT_IDS.filter(
    (other) => other === id || (!only && other === 'last-card'),
  ).map((other): Format => FORMATS[other]);
  const judges = candidates.flatMap((one) =>
    judgesAccepting(one, decks.map((deck) => answer(one, deck)).join(''), output),
  );

  if (judges.length === 0) {
    const { message, ...rest } = explainWrong(format, decks, output);
    const compared = `This was compared with the format of ${[...format.exact, ...format.lenient][0]} (${format.name}).`;
    return { verdict: 'wrong', format: id, message: paragraph(message, compared), ...rest };
  }
  return {
    verdict: 'correct',
    format: id,
    causes: [],
    message: paragraph(
      `Correct, in the format of ${listed(judges, 'and')} (${format.name}).`,
      !/[\r\n]$/.test(text) &&
        'Make sure that your program ends its last line with a line break too.',
    ),
    details: [],
  };
}

/** The decks of a judge's input, dealt by the pattern of a set-up. */
export function parseDecks(setup: ThrowSetup, typed: string): Parsed<ThrowSetup[]> {
  const sizes = parseJudgeInput(typed);
  if (!sizes.ok) return sizes;
  if (sizes.value.length === 0) return fail('It has no decks. Give deck sizes, ended by 0.');
  const pattern = patternOf(setup);
  const decks = sizes.value.map((n) => ({ ...judgedDeck(n), pattern }));
  const largest = decks.reduce((one, other) => (one.n > other.n ? one : other));
  const problem = throwing.check?.(largest, new Set());
  return problem ? fail(problem.message) : ok(decks);
}

export function checkJudged(input: string, output: string): JudgeReport {
  const decks = parseDecks(judgedDeck(1), input);
  return decks.ok ? checkDeals(decks.value, output) : unreadable(`Judge input: ${decks.error}`);
}

/** The app's own program first shows how it has stacked a deck, which no judge asks for. */
function withoutStart(setup: ThrowSetup, output: string): string {
  if (!setup.stacked) return output;
  const start = `Start: ${startingDeck(solve(setup)).join(', ')}`;
  return output.startsWith(start) ? output.slice(start.length).replace(/^\r?\n/, '') : output;
}

export const throwingChecker: Checker<ThrowSetup, ThrowSetup[]> = {
  id: throwing.id,
  parseInput: parseDecks,
  check(setup, output, decks) {
    if (!decks && setup.labels.length > 0) {
      return unreadable(
        'Only numbered cards can be checked. Give the link n in place of its labels.',
      );
    }
    const own = { ...setup, ...NO_WORDS, pattern: patternOf(setup) };
    return checkDeals(decks ?? [own], withoutStart(setup, output));
  },
};
