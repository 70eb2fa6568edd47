import { outputLines } from '../../../input/output';
import { t } from '../../../messages/t';
import { grouped, listed, quoted, sentences } from '../../../words';
import { type Report, unreadable } from '../../checker';
import type { Measures } from '../rules';
import { type ColorSetup, solve } from '../run';

type Measure = keyof Measures;

const MEASURES: Measure[] = ['transient', 'cycle', 'firstRepeat'];

const FINDINGS: Record<Measure, (given: string, right: string) => string> = {
  transient: (given, right) =>
    given === right
      ? t('The transient is {right}.', { right })
      : t('Your program gives {given} for the transient, and the rule gives {right}.', {
          given,
          right,
        }),
  cycle: (given, right) =>
    given === right
      ? t('The cycle is {right}.', { right })
      : t('Your program gives {given} for the cycle, and the rule gives {right}.', {
          given,
          right,
        }),
  firstRepeat: (given, right) =>
    given === right
      ? t('The first repeat is {right}.', { right })
      : t('Your program gives {given} for the first repeat, and the rule gives {right}.', {
          given,
          right,
        }),
};

export const askForMeasures = (): string =>
  // Translators: the examples are a program's output, which stays in English.
  t('Print the transient, the cycle and the first repeat, as in {examples}.', {
    examples: listed(['Transient: 3', 'Cycle: 2', 'First repeat: 5'].map(quoted), 'and'),
  });

/** A measure's word and then its number. “Cycle starts at 3” is about something else. */
const LABELS = {
  transient: /\b(?:transient|tail)(?:[ _]length)?(?: is| of)?[ :=]*(-?\d+)/gi,
  cycle: /\b(?:cycle|loop|period)(?:[ _]length)?(?: is| of)?[ :=]*(-?\d+)/gi,
  firstRepeat: /\b(?:first[ _]?repeat|repeats?)(?: is| at| after| step| move)*[ :=]*(-?\d+)/gi,
};

/** The measures that an output gives by name, or else as bare numbers on its only line or lines. */
function readMeasures(output: string, right: Measures<bigint>): [Measure, bigint][] {
  const named = MEASURES.flatMap((measure): [Measure, bigint][] => {
    const found = [...output.matchAll(LABELS[measure])];
    // A word that comes many times counts something else, as in “Loop 1”, “Loop 2”.
    return found.length === 1 ? [[measure, BigInt(found[0][1])]] : [];
  });
  if (named.length > 0 || /\p{L}/u.test(output)) return named;

  const numbers = (output.match(/-?\d+/g) ?? []).map(BigInt);
  // Right numbers in another order, or another measure alone, may be just what was meant.
  const areKnown = numbers.every((number) => MEASURES.some((key) => right[key] === number));
  const order: Measure[] = numbers.length === 1 ? ['firstRepeat'] : MEASURES;
  if (numbers.length > MEASURES.length) return [];
  const read = numbers.map((number, index): [Measure, bigint] => [order[index], number]);
  return areKnown && read.some(([measure, number]) => right[measure] !== number) ? [] : read;
}

export function checkMeasures(setup: ColorSetup, output: string): Report {
  const lines = outputLines(output);
  if (!lines.ok) return unreadable(lines.error);
  const right = solve(setup).measures;
  const read = readMeasures(output, right);
  if (read.length === 0)
    return unreadable(sentences(t('This could not be read.'), askForMeasures()));
  const wrong = read.filter(([measure, number]) => number !== right[measure]);
  const findings = (wrong.length > 0 ? wrong : read).map(([measure, number]) =>
    FINDINGS[measure](grouped(number), grouped(right[measure])),
  );
  return {
    verdict: wrong.length > 0 ? 'wrong' : 'correct',
    causes: [],
    message: sentences(wrong.length === 0 && t('Correct for this deck.'), ...findings),
    details: [],
  };
}
