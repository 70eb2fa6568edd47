// `deckstep check` for throwing. Scripts rely on its results for an output in a judge's own words.
import { outputLines, SPARE_CHARACTERS, truncateOutput } from '../../../input/output';
import { t } from '../../../messages/t';
import { fail, ok, type Parsed } from '../../../parsed';
import { grouped, listed, sentences } from '../../../words';
import { type Checker, type Report, reportOf, type Submission, unreadable } from '../../checker';
import { check } from '../assignment/check';
import { formatOf, inputFor, parseDecks } from '../assignment/problems';
import { answer, cardsIn, type Format, type FormatId, FORMATS } from '../judge';
import { CARD_LIMIT, solve, startingDeck, type ThrowSetup } from '../run';
import { NO_WORDS, patternOf } from '../setup';
import { compareText } from './format';
import { numbersIn } from './formatFaults';

/** The most cards in all the decks of an input, for a format that prints every card. */
const TOTAL_LIMIT = 5 * CARD_LIMIT;

const mostCharacters = (decks: ThrowSetup[]): number =>
  SPARE_CHARACTERS + 50 * decks.length + 20 * Math.min(cardsIn(decks), TOTAL_LIMIT / 2);

const DISCARDED = /discarded\s+cards/i;

/** The format that an output is in, if it has a judge's own words, or only numbers as a judge writes them. */
function formatIn(decks: ThrowSetup[], text: string, lines: string[]): FormatId | undefined {
  if (DISCARDED.test(text)) return 'two-lines';
  if (lines.some((line) => /^\s*<\s*\d/.test(line))) return 'brackets';
  if (/[^\d\s,<>-]/.test(text)) return undefined;
  const [[{ n }], cards, numbers] = [decks, cardsIn(decks), numbersIn(text).length];
  if (n > 1 && n !== decks.length && numbersIn(lines[0]).length === n) return 'one-line';
  if (numbers < (decks.length + cards) / 2 && numbers <= 2 * decks.length) return 'last-card';
  // Among echoed input and debug prints, the last card shows by a line of its own.
  const last = lines.findLast((line) => /^[1-9][\d ]*$/.test(line))?.trim();
  const endsOnCard = `${last}\n` === answer(FORMATS['last-card'], decks[decks.length - 1]);
  return endsOnCard && numbers !== cards && cards > decks.length ? 'last-card' : 'one-line';
}

function checkText(decks: ThrowSetup[], text: string, id: FormatId, cut: boolean): Report {
  const format: Format = FORMATS[id];
  if (id !== 'last-card' && cardsIn(decks) > TOTAL_LIMIT)
    return unreadable(
      `The decks are too large. The limit is ${grouped(TOTAL_LIMIT)} cards in all.`,
    );
  const difference = compareText(format, decks, text, cut);
  const judges = [...(difference || !/ $/m.test(text) ? format.exact : []), ...format.lenient];
  const named = `the format of ${listed(judges, 'and')}`;
  if (difference) {
    const { areCardsRight, message, ...rest } = difference;
    const opening = areCardsRight && 'The cards are right, but the format is not.';
    return {
      verdict: 'wrong',
      message: sentences(opening, message, `This was compared with ${named}.`),
      ...rest,
    };
  }
  const reminder =
    !/[\r\n]$/.test(text) &&
    'Make sure that your program ends its last line with a line break too.';
  return {
    verdict: 'correct',
    causes: [],
    message: sentences(`Correct, in ${named}.`, reminder),
    details: [],
  };
}

/** Two numbers that get one list in angle brackets are the input of Baekjoon 1158, not two decks. */
const impliedProblem = (input: string, output: string): string | undefined =>
  /^\s*\d+\s+[1-9]\d*\s*$/.test(input) && /^\s*<[^<]*$/.test(output) ? '1158' : undefined;

/** The app's own program first shows how it has stacked a deck, which no judge asks for. */
function withoutStart(setup: ThrowSetup, output: string): string {
  if (!setup.stacked) return output;
  const start = `Start: ${startingDeck(solve(setup)).join(', ')}`;
  return output.startsWith(start) ? output.slice(start.length).replace(/^\r?\n/, '') : output;
}

/** The decks of the input, or else the set-up's one deck, dealt as the problem deals it. */
function decksOf(setup: ThrowSetup, { input, problem }: Submission = {}): Parsed<ThrowSetup[]> {
  if (input !== undefined || problem)
    return parseDecks(setup, input ?? inputFor({ setup, problem }), problem);
  return setup.labels.length > 0
    ? fail('Only numbered cards can be checked. Use a number of cards in place of labels.')
    : ok([{ ...setup, ...NO_WORDS, pattern: patternOf(setup) }]);
}

export function checkThrow(setup: ThrowSetup, output: string, submission: Submission = {}): Report {
  const problem = submission.problem ?? impliedProblem(submission.input ?? '', output);
  const decks = decksOf(setup, { ...submission, problem });
  if (!decks.ok) return unreadable(decks.error);
  const whole = withoutStart(setup, output);
  const text = truncateOutput(whole, mostCharacters(decks.value));
  const lines = outputLines(text);
  if (!lines.ok) return unreadable(lines.error);
  if (!/\p{Nd}|discard|remain/iu.test(text))
    return unreadable('There are no cards here. Print their numbers, as in “Remaining card: 4”.');

  const cut = submission.isStart || text.length < whole.length;
  const format = formatOf(problem) ?? formatIn(decks.value, text, lines.value);
  if (format) return checkText(decks.value, text, format, cut);
  if (cut) return unreadable(t('This is too long to check. Does the program ever stop?'));
  return reportOf(check({ setup }, [{ games: decks.value, output: text }])[0]);
}

/** Numbers or lines beyond those of a right output, which no debug print accounts for. */
const MARGIN = 50_000;

function hasMore(text: string, mark: RegExp, most: number): boolean {
  const found = text.matchAll(mark);
  for (let count = 0; count <= most; count++) if (found.next().done) return false;
  return true;
}

/** A judge's format has two lines a deck at most. Other words may have a line for every move. */
function isSettled(setup: ThrowSetup, start: string, submission: Submission = {}): boolean {
  const decks = decksOf(setup, submission);
  if (!decks.ok) return false;
  const cards = cardsIn(decks.value) * (setup.stacked ? 2 : 1);
  const isJudged = submission.problem !== undefined || DISCARDED.test(start);
  const lines = 2 * (isJudged ? decks.value.length : cards);
  return hasMore(start, /\n/g, lines + MARGIN) || hasMore(start, /\d+/g, cards + MARGIN);
}

export const throwingChecker: Checker<ThrowSetup> = {
  parseInput: parseDecks,
  mostCharacters(setup, submission) {
    const decks = decksOf(setup, submission);
    // A stacked deck is printed twice.
    return (setup.stacked ? 2 : 1) * mostCharacters(decks.ok ? decks.value : []);
  },
  isSettled,
  check: checkThrow,
};
