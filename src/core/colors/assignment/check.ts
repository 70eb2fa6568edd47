import { outputLines } from '../../input/output';
import { type Report, unreadable } from '../../puzzles/checker';
import { grouped, sentences } from '../../words';
import type { Measures } from '../rules';
import { type ColorSetup, solve } from '../run';

type Measure = keyof Measures;

const MEASURES: Measure[] = ['transient', 'cycle', 'firstRepeat'];

const NAMES = { transient: 'transient', cycle: 'cycle', firstRepeat: 'first repeat' };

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
  if (read.length === 0) {
    return unreadable(
      'This could not be read. Print lines such as “Transient: 3”, “Cycle: 2” and “First repeat: 5”.',
    );
  }
  const wrong = read.filter(([measure, number]) => number !== right[measure]);
  const sentences = (wrong.length > 0 ? wrong : read).map(([measure, number]) =>
    number === right[measure]
      ? `The ${NAMES[measure]} is ${grouped(number)}.`
      : `Your program gives ${grouped(number)} for the ${NAMES[measure]}, and the rule gives ${grouped(right[measure])}.`,
  );
  return {
    verdict: wrong.length > 0 ? 'wrong' : 'correct',
    causes: [],
    message: sentences(wrong.length === 0 && 'Correct for this deck.', ...sentences),
    details: [],
  };
}
