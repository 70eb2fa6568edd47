import { sharedEnds } from '../../../math';
import { t } from '../../../messages/t';
import { quoted, sentences } from '../../../words';
import type { Report } from '../../checker';
import type { Format } from '../judge';
import type { ThrowSetup } from '../run';
import { showDifference } from './difference';
import { findFormatFaults, numbersIn, type FormatFault } from './formatFaults';
import { findLogicFaults, type LogicFault } from './logicFaults';

/** An output beside the judge's, as lines. */
export interface Comparison {
  format: Format;
  decks: ThrowSetup[];
  rights: string[];
  yours: string[];
  /** Set if the output goes on unread, so that nothing may be said of the whole. */
  cut: boolean;
}

export interface Explanation extends Omit<Report, 'verdict'> {
  areCardsRight?: boolean;
}

const MOST_EDITS = 4;

const textOf = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

const cardsOf = (text: string): string => numbersIn(text).join();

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

function describeFormatFaults(edits: FormatFault[], firstLine: number): string {
  return sentences(
    ...edits
      .slice(0, MOST_EDITS)
      .map(({ explain, line }, index) => explain((index === 0 ? firstLine : line) + 1)),
    edits.length > MOST_EDITS && t('More differences follow.'),
  );
}

const describeExtraLine = (yours: string[], index: number): string =>
  t('Line {line}, {text}, is extra.', { line: index + 1, text: quoted(yours[index]) });

function describeExtras({ rights, yours }: Comparison, index: number, extras: string[]): string {
  const answersZero =
    index === rights.length &&
    /^Discarded cards: ?\n(Remaining card:[^1-9\n]*\n)?$/.test(textOf(extras));
  return sentences(
    extras.length === 1
      ? describeExtraLine(yours, index)
      : t(
          'Line {line}, {text}, is the first of {count, plural, one {# extra line} other {# extra lines}}.',
          { line: index + 1, text: quoted(yours[index]), count: extras.length },
        ),
    t('The rest of the output is right.'),
    answersZero && t('This looks like an answer for 0 cards, but a closing 0 gets no answer.'),
  );
}

/** Says how the numbers of a line differ, and blames nothing: one may be a prompt's or a label's. */
function describeNumbers(line: number, right: string, yours?: string): string {
  if (yours === undefined) return t('Line {line} is missing: the output ends before it.', { line });
  const [cards, printed] = [numbersIn(right), numbersIn(yours)];
  if (cards.length !== printed.length) {
    return t(
      'Line {line} should be {text}, but has {count, plural, one {# number} other {# numbers}} where the judge has {expected, number}.',
      { line, text: quoted(right), count: printed.length, expected: cards.length },
    );
  }
  const rank = cards.findIndex((card, index) => card !== printed[index]);
  // Translators: {printed} and {card} are the numbers on two cards.
  return t('Line {line} has {printed} where the judge has {card}.', {
    line,
    printed: String(printed[rank]),
    card: cards[rank],
  });
}

function describeLine({ decks, rights, yours }: Comparison, index: number): string {
  if (index >= rights.length) return describeExtraLine(yours, index);
  const { n } = decks[Math.floor((index * decks.length) / rights.length)];
  return sentences(
    describeNumbers(index + 1, rights[index], yours[index]),
    decks.length > 1 &&
      t('That is in the answer for {n, plural, one {# card} other {# cards}}.', { n }),
    n === 1 && t('With one card, nothing is thrown away and card 1 remains.'),
  );
}

export function describePrograms(programs: LogicFault[][]): string {
  const said = programs.map((faults, index) => {
    const cause = sentences(...faults.map((fault) => fault.cause()));
    // Translators: {cause} is one or two whole sentences.
    if (index === 0) return t('This would explain all of the cards: {cause}', { cause });
    // Translators: follows “This would explain all of the cards: …”, with another cause.
    return t('So would this: {cause}', { cause });
  });
  return sentences(...said);
}

/** Starts at the first line that differs, and then says only what holds for the whole output. */
export function explainWrong(comparison: Comparison): Explanation {
  const { format, decks, rights, yours, cut } = comparison;
  const [first] = sharedEnds(rights, yours);
  const report = (faults: { name: string }[], ...said: string[]): Explanation => ({
    causes: [...new Set(faults.map(({ name }) => name))],
    message: sentences(...said),
    firstLine: first + 1,
    details: [showDifference(first, rights[first], yours[first])],
  });

  const extras = cut ? [] : leftOver(yours, rights);
  if (extras.some((line) => line.trim() !== ''))
    return report([], describeExtras(comparison, first, extras));

  const [judged, output] = [textOf(rights), textOf(yours)];
  if (!cut && cardsOf(judged) === cardsOf(output)) {
    const edits = findFormatFaults(judged, output);
    return { ...report(edits, describeFormatFaults(edits, first)), areCardsRight: true };
  }

  // Up to the first line with other numbers, only the format can be wrong.
  const [rightCards, yourCards] = [rights.map(cardsOf), yours.map(cardsOf)];
  const [line] = sharedEnds(rightCards, yourCards);
  const edits = findFormatFaults(textOf(rights.slice(0, line)), textOf(yours.slice(0, line)));
  const opening = sentences(describeFormatFaults(edits, first), describeLine(comparison, line));
  if (cut)
    return report(edits, opening, t('The output is far too long, so only its start was read.'));
  const label = /^(\D+) \d+$/.exec(rights[line] ?? '')?.[1];
  if (label && yours[line]?.trim() === label)
    return report([...edits, { name: 'missing-number' }], opening);

  // A lone card could match another deck's by chance.
  const lacksLines =
    /\d,\d/.test(yourCards.join(' ')) && leftOver(rightCards, yourCards).length > 0;
  if (lacksLines)
    return report(edits, opening, t('The printed cards are right, but there are too few lines.'));
  const programs = findLogicFaults(format, decks, numbersIn(output));
  return report([...edits, ...programs.flat()], opening, describePrograms(programs));
}
