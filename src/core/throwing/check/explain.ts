import { type Report } from '../../puzzles/checker';
import { capitalize, grouped, listed, plural, quoted, sentences } from '../../words';
import type { Format } from '../judge';
import type { ThrowSetup } from '../run';
import { showDifference } from './difference';
import { findEdits, numbersIn, type Repair } from './edits';
import { findLogicFaults } from './logic';

/** An output beside the judge's, as lines. */
export interface Comparison {
  format: Format;
  decks: ThrowSetup[];
  rights: string[];
  yours: string[];
  /** Set if the output goes on unread, so that nothing may be said of the whole. */
  cut: boolean;
}

const MOST_EDITS = 4;

const textOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

const cardsOf = (text: string): string => numbersIn(text).join();

/** The first place, from 0, at which two lists differ or the first one ends. */
function firstDifference(rights: string[], yours: string[]): number {
  const line = rights.findIndex((right, index) => right !== yours[index]);
  return line < 0 ? rights.length : line;
}

/** The lines of `all` that are left over, if it holds every line of `some` in order. */
function leftOver(all: string[], some: string[]): string[] {
  let found = 0;
  const others: string[] = [];
  for (const line of all) {
    if (line === some[found]) found++;
    else others.push(line);
  }
  return found === some.length ? others : [];
}

function describeEdits(edits: Repair[], firstLine: number): string {
  const lines = edits.map(({ line }, index) => (index === 0 ? firstLine : line));
  const sentences = edits
    .slice(0, MOST_EDITS)
    .map(({ cause }, index) =>
      lines[index] === lines[index - 1]
        ? `${capitalize(cause)}.`
        : `Line ${grouped(lines[index] + 1)}: ${cause}.`,
    );
  return sentences(...sentences, edits.length > MOST_EDITS && 'More differences follow.');
}

function describeExtras({ rights, yours }: Comparison, line: number, extras: string[]): string {
  const [number, text] = [grouped(line + 1), quoted(yours[line])];
  const answersZero =
    line === rights.length &&
    /^Discarded cards: ?\n(Remaining card:[^1-9\n]*\n)?$/.test(textOf(extras));
  return sentences(
    extras.length === 1
      ? `Line ${number}, ${text}, is extra. Without it, the output is right.`
      : `Line ${number}, ${text}, is the first of ${grouped(extras.length)} extra lines. Without them, the output is right.`,
    answersZero && 'This looks like an answer for 0 cards, but a closing 0 gets no answer.',
  );
}

/** Says how the numbers of a line differ, and blames nothing: one may be a prompt's or a label's. */
function describeLine({ decks, rights, yours }: Comparison, line: number): string {
  const number = grouped(line + 1);
  if (line >= rights.length) return `Line ${number}, ${quoted(yours[line])}, is extra.`;
  const [cards, printed] = [numbersIn(rights[line]), numbersIn(yours[line] ?? '')];
  const rank = cards.findIndex((card, index) => card !== printed[index]);
  const { n } = decks[Math.floor((line * decks.length) / rights.length)];
  const difference =
    cards.length === printed.length
      ? `Line ${number} has ${printed[rank]} where the judge has ${cards[rank]}.`
      : `Line ${number} should be ${quoted(rights[line])}, but has ${plural(printed.length, 'number')} where the judge has ${grouped(cards.length)}.`;
  return sentences(
    line < yours.length ? difference : `Line ${number} is missing: the output ends before it.`,
    decks.length > 1 && `That is in the answer for ${plural(n, 'card')}.`,
    n === 1 && 'With one card, nothing is thrown and card 1 remains.',
  );
}

function describeLogic(programs: { cause: string }[][]): string | false {
  const causes = programs.map((faults) =>
    listed(
      faults.map(({ cause }) => cause),
      'and',
    ),
  );
  return causes.length > 1
    ? `Several faults of logic would print these cards: ${causes.join('; or ')}.`
    : causes.length > 0 && `All of the cards fit a fault of logic: ${causes[0]}.`;
}

/** Starts at the first line that differs, and then says only what holds for the whole output. */
export function explainWrong(comparison: Comparison): Omit<Report, 'verdict'> {
  const { format, decks, rights, yours, cut } = comparison;
  const first = firstDifference(rights, yours);
  const report = (
    faults: { name: string }[],
    ...sentences: (string | false)[]
  ): Omit<Report, 'verdict'> => ({
    causes: [...new Set(faults.map(({ name }) => name))],
    message: sentences(...sentences),
    firstLine: first + 1,
    details: [showDifference(first, rights[first], yours[first])],
  });

  const extras = cut ? [] : leftOver(yours, rights);
  if (extras.some((line) => line.trim() !== ''))
    return report([], describeExtras(comparison, first, extras));

  const [judged, output] = [textOf(rights), textOf(yours)];
  if (!cut && cardsOf(judged) === cardsOf(output)) {
    const edits = findEdits(judged, output);
    return report(
      edits,
      'The cards are right, but the format is not.',
      describeEdits(edits, first),
    );
  }

  // Up to the first line with other numbers, only the format can be wrong.
  const [rightCards, yourCards] = [rights.map(cardsOf), yours.map(cardsOf)];
  const line = firstDifference(rightCards, yourCards);
  const edits = findEdits(textOf(rights.slice(0, line)), textOf(yours.slice(0, line)));
  const opening = sentences(describeEdits(edits, first), describeLine(comparison, line));
  if (cut) return report(edits, opening, 'The output is far too long, so only its start was read.');
  const label = /^(\D+) \d+$/.exec(rights[line] ?? '')?.[1];
  if (label && yours[line]?.trim() === label)
    return report([...edits, { name: 'missing-number' }], opening);

  // A lone card could match another deck's by chance.
  const lacksLines =
    /\d,\d/.test(yourCards.join(' ')) && leftOver(rightCards, yourCards).length > 0;
  if (lacksLines)
    return report(edits, opening, 'The cards that it prints are right, but it has too few lines.');
  const programs = findLogicFaults(format, decks, numbersIn(output));
  return report([...edits, ...programs.flat()], opening, describeLogic(programs));
}
