// Reads a program's numbers without reading its words. If the last number of every output is that
// game's cycle, then it is the cycle, whatever the program calls it.
import { greatest, mode } from 'd3-array';
import { toAscii } from '../input/text';
import { range } from '../math';
import { quoted } from '../words';

/** One output, and the values that it might hold. */
export interface Sample {
  numbers: number[];
  /** What a program may be asked for, by name. */
  answers: Record<string, number>;
  /** Values that are true of the game but answer nothing, such as its size. */
  givens: number[];
  /** A list that it may also print, such as the cards thrown away. */
  list: number[];
}

export interface SampleReading {
  /** `unread` is for an output that has the answer, but is not laid out like the others. */
  status: 'right' | 'wrong' | 'unread';
  /** The names of the answers that it holds, in the order printed. */
  found: string[];
  hasList: boolean;
  /** Whether the other outputs have the list, and this one does not. */
  isListWrong?: boolean;
  /** The number in the answer's place, if that is wrong. */
  printed?: number;
  /** A number that has a fixed place and changes with the game, but is nothing known. */
  stray?: number;
  /** Whether it has a varying amount of other numbers. */
  hasOthers: boolean;
}

/** With fewer outputs, agreement could be chance. */
export const FEWEST_SAMPLES = 5;

/** How many numbers to look at from either end of an output, and the widest step between a list's items. */
const [REACH, WIDEST_STRIDE] = [8, 4];

const NUMBER = /(?:(?<![\p{L}\d-])-)?\d+(?:\.\d+(?!\.?\d)(?:e-?\d+)?)?/gu;

/** Every number of a text, in any script's digits. */
export const numbersOf = (text: string): number[] =>
  (toAscii(text).match(NUMBER) ?? []).map(Number);

/** The same, but 1,024 is read as one number if that makes it an answer. */
export function numbersFor(text: string, answers: number[]): number[] {
  const joined = text.replace(/(?<![\d,])\d{1,3}(?:[,.\u202f]\d{3})+(?!,?\d)/g, (digits) => {
    const whole = digits.replace(/\D/g, '');
    return answers.includes(Number(whole)) ? whole : digits;
  });
  return numbersOf(joined);
}

/** What to quote of an output whose answer was not found. */
export const lastLineOf = (output: string): string =>
  quoted(output.trim().split('\n').at(-1) ?? '');

/** Places as `Array.at` takes them: -1 is the last number, and 0 the first. */
const PLACES = [...range(1, REACH).map((place) => -place), ...range(0, REACH - 1)];

/** Where a list stands: the place of its last or first item, and the distance between items. */
type ListPlace = { place: number; stride: number };

function indexesOf({ numbers, list }: Sample, { place, stride }: ListPlace): number[] {
  const first = place < 0 ? numbers.length + place - stride * (list.length - 1) : place;
  return list.map((_, item) => first + stride * item);
}

const holdsList = (sample: Sample, where: ListPlace): boolean =>
  indexesOf(sample, where).every((index, item) => sample.numbers[index] === sample.list[item]);

/** Where most outputs have their list, if anywhere. A short list could stand there by chance. */
function findList(samples: Sample[]): ListPlace | undefined {
  const telling = samples.filter(({ list }) => list.length > 3 && list.length <= 100);
  const score = (where: ListPlace): number => telling.filter((one) => holdsList(one, where)).length;
  const best = greatest(
    range(1, WIDEST_STRIDE).flatMap((stride) => PLACES.map((place) => ({ place, stride }))),
    (one, other) => score(one) - score(other),
  );
  return best && 2 * score(best) > telling.length ? best : undefined;
}

/** Whether numbers stay the same, or count up or down by one, as in “Round 1”, “Round 2”. */
const isCounter = (values: number[]): boolean =>
  [0, 1, -1].some((by) => values.every((value, index) => value === values[0] + by * index));

/** An output's numbers without its list, and without any counters that go with each item. */
function withoutList(sample: Sample, where: ListPlace): number[] {
  const indexes = indexesOf(sample, where);
  const column = (shift: number): number[] => indexes.map((index) => sample.numbers[index + shift]);
  const shifts = range(0, where.stride - 1)
    .map((before) => range(-before, where.stride - 1 - before))
    .findLast((row) => row.every((shift) => shift === 0 || isCounter(column(shift))));
  const taken = new Set((shifts ?? [0]).flatMap((shift) => indexes.map((index) => index + shift)));
  return sample.numbers.filter((_, index) => !taken.has(index));
}

function isSubsequence(part: number[], whole: number[]): boolean {
  let found = 0;
  for (const number of whole) if (number === part[found]) found++;
  return found === part.length;
}

/** What the outputs hold at one place. */
interface Column {
  place: number;
  /** The answer that stands there most often, and in how many outputs. */
  name: string;
  score: number;
  /** Whether it never changes, or always holds the same given. */
  isKnown: boolean;
}

function columnAt(samples: Sample[], place: number): Column {
  const count = (valueOf: (sample: Sample) => number | undefined): number =>
    samples.filter((sample) => sample.numbers.at(place) === valueOf(sample)).length;
  const [{ answers, givens, numbers }] = samples;
  const scores = Object.keys(answers).map((name) => ({
    name,
    score: count((one) => one.answers[name]),
  }));
  const isKnown = [
    () => numbers.at(place),
    ...givens.map((_, index) => (one: Sample) => one.givens[index]),
  ].some((valueOf) => count(valueOf) === samples.length);
  return { place, ...(greatest(scores, ({ score }) => score) ?? scores[0]), isKnown };
}

/** Reads the outputs of one program for many games. */
export function readByAgreement(outputs: Sample[]): SampleReading[] {
  const where = findList(outputs);
  const samples = outputs.map((sample) => {
    const hasList = where !== undefined && holdsList(sample, where);
    return { ...sample, hasList, numbers: hasList ? withoutList(sample, where) : sample.numbers };
  });
  const readable = samples.filter(({ hasList }) => hasList || !where);
  const amount = mode(readable, ({ numbers }) => numbers.length);
  const alike = readable.filter(({ numbers }) => numbers.length === amount);
  const hasOthers = amount > 5 * REACH || 4 * alike.length < 3 * readable.length;
  const usual = hasOthers ? readable : alike;

  const places = hasOthers ? PLACES : range(1, amount).map((place) => -place);
  const columns = places.map((place) => columnAt(usual, place));
  const certain = columns.filter(({ score }) => score === usual.length);
  // With no answer in any place, a place that mostly has it shows which games are wrong. Failing
  // that, it is the last number that is not known to be something else.
  const likeliest =
    columns.find(({ score }) => 2 * score > usual.length) ??
    columns.find(({ isKnown }) => hasOthers || !isKnown) ??
    columns.at(0);
  const inPrintedOrder = [
    ...certain.filter(({ place }) => place >= 0),
    ...certain.filter(({ place }) => place < 0).toReversed(),
  ];
  const chosen = certain.length > 0 ? inPrintedOrder : likeliest ? [likeliest] : [];
  const found = [...new Set(chosen.map(({ name }) => name))];
  const stray = hasOthers
    ? undefined
    : columns.find((one) => !one.isKnown && !chosen.includes(one));

  return samples.map((sample): SampleReading => {
    const { numbers, answers, list, hasList } = sample;
    const reading = { found, hasList, hasOthers };
    const isUsual = usual.includes(sample);
    const miss = chosen.find(({ place, name }) => numbers.at(place) !== answers[name]);
    if (isUsual && chosen.length > 0 && !miss)
      return { ...reading, status: 'right', stray: stray && numbers.at(stray.place) };
    const holdsAll =
      found.length > 0 &&
      found.every((name) => numbers.includes(answers[name])) &&
      (!where || hasList || isSubsequence(list, numbers));
    if (!isUsual && holdsAll) return { ...reading, status: 'unread' };
    if (where && !hasList) return { ...reading, status: 'wrong', isListWrong: true };
    return { ...reading, status: 'wrong', printed: miss && numbers.at(miss.place) };
  });
}
