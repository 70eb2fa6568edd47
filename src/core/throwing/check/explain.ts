import { paragraph, type Report } from '../../puzzles/checker';
import { capitalize, grouped, listed, plural, quoted } from '../../words';
import { answer, type Format, judgesAccepting } from '../judge';
import type { ThrowSetup } from '../run';
import { showDifference } from './difference';
import { type Repair, findEdits, numbersIn } from './edits';
import { dealWith, findLogicFaults } from './logic';

const MOST_EDITS = 4;

type Explanation = Pick<Report, 'causes' | 'message'>;

const namesOf = (faults: { name: string }[]): string[] => [
  ...new Set(faults.map(({ name }) => name)),
];

function describeEdits(edits: Repair[]): string {
  const shown = edits.slice(0, MOST_EDITS);
  const sentences = shown.map(({ line, cause }, index) =>
    line === shown[index - 1]?.line
      ? `${capitalize(cause)}.`
      : `Line ${grouped(line + 1)}: ${cause}.`,
  );
  return paragraph(...sentences, edits.length > MOST_EDITS && 'More differences follow.');
}

function explainLogic(
  format: Format,
  decks: ThrowSetup[],
  output: string,
  numbers: number[],
): Explanation | undefined {
  const programs = findLogicFaults(format, decks, numbers);
  if (programs.length === 0) return undefined;
  const causes = programs.map((faults) =>
    listed(
      faults.map(({ cause }) => cause),
      'and',
    ),
  );
  const deals = decks.map((deck) => dealWith(programs[0], format, deck));
  const faulty = deals.map((cards) => format.print(cards)).join('');
  const whole = deals.every(({ length }) => length > 0) && String(deals) === String(numbers);
  const misprinted = whole && judgesAccepting(format, faulty, output).length === 0;
  const edits = misprinted ? findEdits(faulty, output) : [];
  return {
    causes: namesOf([...programs.flat(), ...edits]),
    message: paragraph(
      causes.length === 1
        ? `The cards are wrong, and they fit a fault of logic: ${causes[0]}.`
        : `The cards are wrong, and several faults of logic would print them: ${causes.join('; or ')}.`,
      misprinted && `The format is wrong too. ${describeEdits(edits)}`,
    ),
  };
}

/** Says how two lines differ, and blames nothing: an odd number may be a prompt's or a label's. */
function describeLine(line: number, right?: string, yours?: string): string {
  const name = `Line ${grouped(line + 1)}`;
  if (right === undefined) return `${name} is one too many. A closing 0 gets no answer.`;
  if (yours === undefined) return `${name} is missing: the output ends before it.`;
  const [cards, numbers] = [numbersIn(right), numbersIn(yours)];
  const rank = cards.findIndex((card, index) => card !== numbers[index]);
  return cards.length === numbers.length
    ? `${name} has ${numbers[rank]} where the judge has ${cards[rank]}.`
    : `${name}, ${quoted(yours)}, has ${plural(numbers.length, 'number')} where the judge has ${grouped(cards.length)}.`;
}

/** Compares the numbers first and the text second, so that logic and format get their own words. */
export function explainWrong(
  format: Format,
  decks: ThrowSetup[],
  output: string,
): Omit<Report, 'verdict'> {
  const judged = decks.map((deck) => answer(format, deck)).join('');
  const [rights, yours] = [judged, output].map((text) => text.split('\n').slice(0, -1));
  const firstLine = (differ: (right: string, given: string) => boolean): number => {
    const line = rights.findIndex(
      (right, index) => index >= yours.length || differ(right, yours[index]),
    );
    return line < 0 ? rights.length : line;
  };
  const sameNumbers = (one: string, other: string): boolean =>
    String(numbersIn(one)) === String(numbersIn(other));

  if (sameNumbers(judged, output)) {
    const edits = findEdits(judged, output);
    const line = firstLine((right, given) => right !== given);
    return {
      causes: namesOf(edits),
      message: `The cards are right, but the format is not. ${describeEdits(edits)}`,
      details: [showDifference(line, rights[line], yours[line])],
    };
  }

  const line = firstLine((right, given) => !sameNumbers(right, given));
  const details = [showDifference(line, rights[line], yours[line])];
  const [, bare, card] = /^(\D+) (\d+)$/.exec(rights[line] ?? '') ?? [];
  if (card && yours[line]?.trim() === bare) {
    const message = `Line ${grouped(line + 1)}: the number ${card} is missing.`;
    return { causes: ['missing-number'], message, details };
  }

  const logic = line < yours.length && explainLogic(format, decks, output, numbersIn(output));
  if (logic) return { ...logic, details };
  const deck = decks.at(Math.floor((line * decks.length) / rights.length));
  const message = paragraph(
    describeLine(line, rights[line], yours[line]),
    deck && decks.length > 1 && `That is in the answer for ${plural(deck.n, 'card')}.`,
    deck?.n === 1 && 'With one card, nothing is thrown and card 1 remains.',
  );
  return { causes: [], message, details };
}
