// Whether the cards in an output are right, in any wording.
import { t } from '../../../messages/t';
import {
  FEWEST_SAMPLES,
  lastLineOf,
  numbersFor,
  readByAgreement,
  type Sample,
  type SampleReading,
} from '../../../programs/agreement';
import {
  type CheckResult,
  failed,
  type GameOutput,
  passed,
  type Task,
  unchecked,
} from '../../../programs/assignment';
import { abridged, sentences } from '../../../words';
import { describePrograms } from '../check/explain';
import { findLogicFaults } from '../check/logicFaults';
import { answer, cardsIn, FORMATS } from '../judge';
import { countOf } from '../pattern';
import { replayOf } from '../printed';
import { CARD_LIMIT } from '../run';
import { countSteps, type ThrowSetup } from '../setup';
import { formatOf } from './problems';

/** An output's numbers beside the right cards of each of its decks, in the order they come out. */
interface OutputAndDeals extends GameOutput<ThrowSetup> {
  numbers: number[];
  deals: number[][];
}

function withDeals({ games, output }: GameOutput<ThrowSetup>): OutputAndDeals {
  // Of decks too large to list, only the last cards can be checked.
  const { deal } = FORMATS[cardsIn(games) > 5 * CARD_LIMIT ? 'last-card' : 'one-line'];
  const deals = games.map((deck) => Array.from(deal(deck)));
  return { games, output, deals, numbers: numbersFor(output, [games[0].n, lastOf(deals[0])]) };
}

const lastOf = (cards: number[]): number => cards[cards.length - 1];

const sampleOf = ({ games: [deck], deals: [cards], numbers }: OutputAndDeals): Sample => ({
  numbers,
  answers: { last: lastOf(cards) },
  givens: [deck.n, deck.n - 1, countSteps(deck), countOf(deck.pattern)],
  list: cards.slice(0, -1),
});

function right({ games, deals }: OutputAndDeals, withDiscards: boolean): CheckResult {
  const values = { n: games[0].n, card: lastOf(deals[0]) };
  if (games.length > 1)
    return passed(
      t('It prints the right cards for decks of these sizes: {sizes}.', {
        sizes: abridged(
          Int32Array.from(games, ({ n }) => n),
          8,
        ),
      }),
    );
  return passed(
    withDiscards && values.n > 1
      ? t(
          'For {n, plural, one {# card} other {# cards}} it prints the right discards, and card {card}, which is left.',
          values,
        )
      : t(
          'For {n, plural, one {# card} other {# cards}} it prints card {card}, which is left.',
          values,
        ),
  );
}

const replay = (deck: ThrowSetup, cards: number[]): CheckResult['replay'] => ({
  ...replayOf(deck, cards),
  // Translators: plays the learner’s output on the stage.
  label: t('Show yours'),
});

function wrongLast(deck: ThrowSetup, card: number, printed: number | string): CheckResult {
  const message = t(
    'For {n, plural, one {# card} other {# cards}} it prints {printed}, and the rule leaves card {card}.',
    {
      n: deck.n,
      card,
      printed: String(printed),
    },
  );
  return {
    ...failed(message),
    replay: typeof printed === 'number' ? replay(deck, [printed]) : undefined,
  };
}

/** The first difference, for an output whose numbers are the cards that `wanted` has for each deck. */
function wrongCards({ games, numbers, output }: OutputAndDeals, wanted: number[][]): CheckResult {
  let start = 0;
  for (const [game, cards] of wanted.entries()) {
    const [deck, printed] = [games[game], numbers.slice(start, (start += cards.length))];
    const at = cards.findIndex((card, index) => card !== printed[index]);
    if (at < 0) continue;
    if (cards.length === 1) return wrongLast(deck, cards[0], printed[0] ?? lastLineOf(output));
    const values = { n: deck.n, card: cards[at], printed: String(printed[at]) };
    let { message } = wrongLast(deck, cards[at], printed[at]);
    if (at >= printed.length)
      message = t(
        'For {n, plural, one {# card} other {# cards}} the output ends before card {card} comes out.',
        { n: deck.n, card: cards[at] },
      );
    else if (at < cards.length - 1)
      message = t(
        'For {n, plural, one {# card} other {# cards}} it prints {printed} where the rule throws {card}.',
        values,
      );
    const which =
      games.length > 1 && t('That is deck {number} of the input.', { number: game + 1 });
    return { ...failed(sentences(message, which)), replay: replay(deck, printed) };
  }
  return failed(
    t('The right cards are followed by {number}, which is one number too many.', {
      number: String(numbers[start]),
    }),
  );
}

/** With no other outputs to compare it with, an output must be the last cards or the whole deals. */
function checkAlone(dealt: OutputAndDeals, isInJudgesWords: boolean): CheckResult {
  const { games, deals, numbers, output } = dealt;
  const lasts = deals.map((cards) => [lastOf(cards)]);
  if (numbers.length === games.length && !isInJudgesWords) return wrongCards(dealt, lasts);
  // A few numbers might as well be a size and a last card.
  const isDeal = numbers.length === cardsIn(games) && numbers.length > 3;
  if (isDeal || isInJudgesWords) {
    const result = wrongCards(dealt, deals);
    // Some pair of faults would explain many a short deal by chance, so only one is ever named.
    const faults = findLogicFaults(FORMATS['one-line'], games, numbers, 1);
    return { ...result, message: sentences(result.message, describePrograms(faults)) };
  }
  const absent = lasts.findIndex(([card]) => !numbers.includes(card));
  if (absent >= 0 && numbers.length > 0)
    return wrongLast(games[absent], lasts[absent][0], lastLineOf(output));
  return unchecked(
    t(
      'The output has {count, plural, =0 {no number} one {# number} other {# numbers}}, so the answer was not read. Print only the card that is left, or all the cards as they come out.',
      { count: numbers.length },
    ),
  );
}

function checkByAgreement(
  dealt: OutputAndDeals,
  reading: SampleReading,
  printsDeals: boolean,
): CheckResult {
  const {
    games: [deck],
    deals,
    output,
  } = dealt;
  const { status, hasList, hasOthers, stray, printed } = reading;
  if (status === 'wrong' && printsDeals) return wrongCards(dealt, deals);
  if (status === 'wrong' && reading.isListWrong)
    return failed(
      t('For {n, plural, one {# card} other {# cards}} it does not print the discards {cards}.', {
        n: deck.n,
        cards: abridged(Int32Array.from(deals[0].slice(0, -1)), 10),
      }),
    );
  if (status === 'wrong') return wrongLast(deck, lastOf(deals[0]), printed ?? lastLineOf(output));
  if (status === 'unread')
    return unchecked(
      t(
        'For {n, plural, one {# card} other {# cards}} the output is laid out in another way, and was not read.',
        { n: deck.n },
      ),
    );
  const { message } = right(dealt, hasList);
  if (stray !== undefined)
    return unchecked(
      sentences(
        message,
        t('It also prints {number}, and it is not clear what that is.', { number: String(stray) }),
      ),
    );
  return {
    ...passed(sentences(message, hasOthers && t('Its other numbers are not checked.'))),
    isPartial: hasOthers,
  };
}

/** A text with 0 for each list of numbers, so “Discarded cards: 1, 3” is “Discarded cards: 0”. */
const wordingOf = (text: string): string =>
  text
    .replace(/\d+([, ]+\d+)*/g, '0')
    .replace(/\s+/g, ' ')
    .trim();

export function check(
  { problem }: Task<ThrowSetup>,
  outputs: GameOutput<ThrowSetup>[],
): CheckResult[] {
  const all = outputs.map(withDeals);
  const singles = all.filter(({ games }) => games.length === 1);
  const readings = singles.length < FEWEST_SAMPLES ? [] : readByAgreement(singles.map(sampleOf));
  // Such a program prints the cards as they come out, give or take one, and no other number.
  const asMany = singles.filter(({ numbers, games }) => Math.abs(numbers.length - games[0].n) <= 1);
  const printsDeals = readings.length > 0 && 4 * asMany.length > 3 * singles.length;
  const format = formatOf(problem) ?? 'last-card';
  const mustPrintDeals = format !== 'last-card';
  const isInJudgesWords = ({ games, output }: OutputAndDeals): boolean =>
    wordingOf(games.map((deck) => answer(FORMATS[format], deck)).join('')).startsWith(
      wordingOf(output),
    );

  function checkOne(dealt: OutputAndDeals): CheckResult {
    const { games, numbers, deals } = dealt;
    if (String(numbers) === String(deals.flat())) return right(dealt, true);
    if (String(numbers) === String(deals.map(lastOf))) return right(dealt, false);
    const reading = games.length === 1 ? readings.at(singles.indexOf(dealt)) : undefined;
    if (!reading)
      return checkAlone(dealt, mustPrintDeals && (printsDeals || isInJudgesWords(dealt)));
    const isExplained = reading.hasList && reading.status === 'right';
    if (mustPrintDeals && printsDeals && !isExplained) return wrongCards(dealt, deals);
    return checkByAgreement(dealt, reading, printsDeals);
  }

  return all.map((dealt) => {
    const result = checkOne(dealt);
    if (problem !== '1158' || result.status === 'passed') return result;
    const count = t('Here k is {k, number}.', { k: countOf(dealt.games[0].pattern) });
    return { ...result, message: sentences(result.message, count) };
  });
}
