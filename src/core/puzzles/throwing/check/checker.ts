import { outputLines, SPARE_CHARACTERS, truncateOutput } from '../../../input/output';
import { t } from '../../../messages/t';
import { fail, ok, type Parsed } from '../../../parsed';
import { listed, sentences } from '../../../words';
import { type Checker, type Report, type Submission, unreadable } from '../../checker';
import { formatOf, impliedProblem, inputFor, parseDecks } from '../assignment/problems';
import { answer, cardsIn, type Format, type FormatId, FORMATS } from '../judge';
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

const mostCharacters = (decks: ThrowSetup[]): number =>
  SPARE_CHARACTERS + 50 * decks.length + 20 * Math.min(cardsIn(decks), TOTAL_LIMIT / 2);

function intendedFormat(decks: ThrowSetup[], lines: string[], numbers: number): FormatId {
  const has = (mark: RegExp): boolean => lines.some((line) => mark.test(line));
  if (has(/discard/i)) return 'two-lines';
  if (has(/^\s*<\s*\d/)) return 'brackets';
  const cards = cardsIn(decks);
  const [{ n }] = decks;
  if (n > 1 && n !== decks.length && numbersIn(lines[0]).length === n) return 'one-line';
  if (numbers < (decks.length + cards) / 2 && numbers <= 2 * decks.length) return 'last-card';
  // Among echoed input and debug prints, the last card shows by a line of its own.
  const last = lines.findLast((line) => /^[1-9][\d ]*$/.test(line))?.trim();
  const endsOnCard = `${last}\n` === answer(FORMATS['last-card'], decks[decks.length - 1]);
  if (endsOnCard && numbers !== cards && cards > decks.length) return 'last-card';
  return has(FORMAT_WORDS) ? 'two-lines' : 'one-line';
}

/** Checks against one format, or else against whichever the output seems to be in. */
export function checkDeals(decks: ThrowSetup[], text: string, only?: FormatId): JudgeReport {
  const start = truncateOutput(text, mostCharacters(decks));
  const lines = outputLines(start);
  if (!lines.ok) return unreadable(lines.error);
  const numbers = numbersIn(start).length;
  if (numbers === 0 && !FORMAT_WORDS.test(start)) {
    return unreadable(
      t('There are no cards here. Print their numbers, as in “{example}”.', {
        example: 'Remaining card: 4',
      }),
    );
  }

  const id = only ?? intendedFormat(decks, lines.value, numbers);
  const format: Format = FORMATS[id];
  if (id !== 'last-card' && cardsIn(decks) > TOTAL_LIMIT) {
    return unreadable(
      t(
        'The decks are too large. The limit is {limit, plural, one {# card} other {# cards}} in all.',
        { limit: TOTAL_LIMIT },
      ),
    );
  }
  const judged = decks
    .map((deck) => answer(format, deck))
    .join('')
    .slice(0, -1);
  const yours = lines.value.map((line) =>
    format.lenient.length > 0 ? line.replace(/(?<=\S) $/, '') : line,
  );
  const cut = start.length < text.length;
  const judges = [...format.exact, ...format.lenient];

  if (cut || yours.join('\n') !== judged) {
    const rights = judged.split('\n');
    const { message, ...rest } = explainWrong({ format, decks, rights, yours, cut });
    const compared = t('This was compared with the format of {judges} (“{format}”).', {
      judges: listed(judges, 'and'),
      format: format.name(),
    });
    return { verdict: 'wrong', format: id, message: sentences(message, compared), ...rest };
  }
  const accepting = lines.value.join('\n') === judged ? judges : format.lenient;
  return {
    verdict: 'correct',
    format: id,
    causes: [],
    message: sentences(
      t('Correct, in the format of {judges} (“{format}”).', {
        judges: listed(accepting, 'and'),
        format: format.name(),
      }),
      !/[\r\n]$/.test(text) &&
        t('Make sure that your program ends its last line with a line break too.'),
    ),
    details: [],
  };
}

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
    ? fail(t('Only numbered cards can be checked. Use a number of cards in place of labels.'))
    : ok([{ ...setup, ...NO_WORDS, pattern: patternOf(setup) }]);
}

export function checkThrow(
  setup: ThrowSetup,
  output: string,
  submission: Submission = {},
): JudgeReport {
  const problem = submission.problem ?? impliedProblem(submission.input ?? '', output);
  const decks = decksOf(setup, { ...submission, problem });
  return decks.ok
    ? checkDeals(decks.value, withoutStart(setup, output), formatOf(problem))
    : unreadable(decks.error);
}

export const throwingChecker: Checker<ThrowSetup> = {
  id: throwing.id,
  parseInput: parseDecks,
  mostCharacters(setup, submission) {
    const decks = decksOf(setup, submission);
    // A stacked deck is printed twice.
    return (setup.stacked ? 2 : 1) * mostCharacters(decks.ok ? decks.value : []);
  },
  check: checkThrow,
};
