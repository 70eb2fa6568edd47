// Which of the three measures an output holds, in any wording.
import { isolated, t } from '../../../messages/t';
import {
  FEWEST_SAMPLES,
  lastLineOf,
  numbersFor,
  numbersOf,
  readByAgreement,
  type Sample,
  type SampleReading,
} from '../../../programs/agreement';
import {
  type CheckResult,
  failed,
  type GameOutput,
  passed,
  unchecked,
} from '../../../programs/assignment';
import { listed, sentences } from '../../../words';
import { OEIS_GAP } from '../gap';
import { type ColorSetup, solve } from '../run';

const MEASURES: Record<string, (value: number) => string> = {
  // Translators: this and the next two are items of a list, after a colon.
  transient: (value) => t('the transient ({value, number})', { value }),
  cycle: (value) => t('the cycle ({value, number})', { value }),
  firstRepeat: (value) => t('the first repeat ({value, number})', { value }),
};

type DeckSample = Sample & { deck: string; gap: number; output: string };

function sampleOf({ games: [game], output }: GameOutput<ColorSetup>): DeckSample {
  const { transient, cycle, firstRepeat } = solve(game).measures;
  const answers = {
    transient: Number(transient),
    cycle: Number(cycle),
    firstRepeat: Number(firstRepeat),
  };
  const deck = game.deck.join(' ');
  const numbers = numbersFor(output, Object.values(answers));
  return {
    numbers,
    answers,
    givens: [game.deck.length, new Set(game.deck).size],
    list: numbersOf(deck),
    deck: isolated(deck, true),
    gap: game.gap,
    output,
  };
}

const nameMeasures = ({ answers }: Sample, names: string[]): string =>
  listed(
    names.map((name) => MEASURES[name](answers[name])),
    'and',
  );

const describeRight = (sample: DeckSample, names: string[]): string =>
  t('For the deck {deck} it prints, in this order: {measures}.', {
    deck: sample.deck,
    measures: nameMeasures(sample, names),
  });

function describeRule(sample: DeckSample): string {
  const { gap } = sample;
  const measures = nameMeasures(sample, Object.keys(MEASURES));
  return gap === OEIS_GAP
    ? t('The rule gives: {measures}.', { measures })
    : t('With a gap of {gap}, the rule gives: {measures}.', { gap, measures });
}

function wrong(sample: DeckSample): CheckResult {
  const { deck, numbers, output } = sample;
  const isFew = numbers.length > 0 && numbers.length <= 4;
  const printed = isFew ? listed(numbers.map(String), 'and') : lastLineOf(output);
  return failed(
    sentences(
      t('For the deck {deck} it prints {printed}.', { deck, printed }),
      describeRule(sample),
    ),
  );
}

/** With nothing to compare it with, an output must have the measures in the task's order. */
function checkAlone(sample: DeckSample): CheckResult {
  const { numbers, answers, givens } = sample;
  const values = Object.values(answers);
  if (numbers.length > 1 && String(numbers) === String(values.slice(0, numbers.length)))
    return passed(describeRight(sample, Object.keys(answers).slice(0, numbers.length)));
  const hasStray = numbers.some((number) => ![...values, ...givens].includes(number));
  const hasNone = !numbers.some((number) => values.includes(number));
  if (hasStray && (hasNone || numbers.length <= values.length)) return wrong(sample);
  return unchecked(
    t(
      'One output does not show which number is which. Print the transient, the cycle and the first repeat in that order, and no other number.',
    ),
  );
}

/** A stray number is shown for a small game in which it is none of the measures. */
function describeStray(samples: DeckSample[], readings: SampleReading[]): string {
  const strays = samples.flatMap((sample, index) => {
    const { stray } = readings[index];
    return stray === undefined ? [] : [{ sample, stray }];
  });
  const telling =
    strays.find(
      ({ sample, stray }) =>
        sample.answers.transient > 0 && !Object.values(sample.answers).includes(stray),
    ) ?? strays.at(0);
  if (!telling) return '';
  const { sample, stray } = telling;
  return sentences(
    t(
      'Another of its numbers is not always one of the three measures: for the deck {deck} it is {number}.',
      { deck: sample.deck, number: String(stray) },
    ),
    describeRule(sample),
  );
}

/** With a gap of 0 every cycle is 1, so a program that never moves a card would get that right. */
function withoutSureAnswer(sample: DeckSample): Sample {
  const { cycle: _, ...answers } = sample.answers;
  return sample.gap === 0 ? { ...sample, answers } : sample;
}

export function check(outputs: GameOutput<ColorSetup>[]): CheckResult[] {
  const samples = outputs.map(sampleOf);
  if (samples.length < FEWEST_SAMPLES) return samples.map(checkAlone);
  const readings = readByAgreement(samples.map(withoutSureAnswer));
  const aboutStray = describeStray(samples, readings);
  // If most outputs are wrong, they do not show which place is meant for which measure.
  const isMostlyWrong =
    2 * readings.filter(({ status }) => status === 'wrong').length > samples.length;
  return readings.map(({ status, found, stray, hasOthers }, index) => {
    const sample = samples[index];
    const measures = Object.values(sample.answers);
    const hasOnlyMeasures =
      sample.numbers.length > 0 && sample.numbers.every((number) => measures.includes(number));
    if (status === 'wrong')
      return isMostlyWrong && hasOnlyMeasures ? checkAlone(sample) : wrong(sample);
    if (status === 'unread')
      return unchecked(
        t('For the deck {deck} the output is laid out in another way, and was not read.', {
          deck: sample.deck,
        }),
      );
    const right = describeRight(sample, found);
    if (stray !== undefined) return unchecked(sentences(right, aboutStray));
    return {
      ...passed(sentences(right, hasOthers && t('Its other numbers are not checked.'))),
      isPartial: hasOthers,
    };
  });
}
