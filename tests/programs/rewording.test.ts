// The words round a program's numbers never change its verdict, while no judge is chosen.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verdictOf } from '../../src/core/programs/verdict';
import { assignment as colors } from '../../src/core/puzzles/colors/assignment/assignment';
import { assignment as counting } from '../../src/core/puzzles/counting/assignment/assignment';
import { assignment as throwing } from '../../src/core/puzzles/throwing/assignment/assignment';
import { solveLink } from '../support/core';

const words = fc.constantFrom(
  '',
  'Answer: ',
  'cycle = ',
  'Discarded cards: ',
  'La carta que queda es ',
  'Залишилася карта ',
  '남은 카드: ',
  '剩下的牌：',
  'البطاقة ',
  '=> ',
  '*** ',
  '🃏 ',
  '\u001b[1;32m',
  'Top 10 hit: ',
);
const heading = fc.constantFrom(
  '',
  'Card game, version 2.1\n',
  '=== Class 7B ===\n',
  'How many (1-50)? ',
);
const style = fc.record({
  heading,
  labels: fc.array(words, { minLength: 3, maxLength: 3 }),
  joint: fc.constantFrom(' ', ', ', ',', ' -> ', '\n'),
  ending: fc.constantFrom('', '\n', '.\n', '\nDone!\n', '\n(c) 2026\n'),
  digits: fc.constantFrom('0123456789', '0123456789', '٠١٢٣٤٥٦٧٨٩'),
  withSize: fc.boolean(),
});

function verdictFor(assignment, link, print) {
  const { puzzle, run } = solveLink(link);
  const task = { setup: run.setup };
  const trial = (input) => ({
    input,
    output: print(puzzle.solve(assignment.readInput(task, input).value[0])),
  });
  const tests = assignment.testInputs(task).map(trial);
  return verdictOf(assignment, task, {
    own: trial(assignment.inputFor(task)),
    tests,
    state: 'done',
  }).verdict;
}

/** Prints groups of numbers, each after a label of its own. */
function written({ heading, labels, joint, ending, digits, withSize }, size, groups) {
  const lines = groups.map((group, index) => labels[index] + group.join(joint));
  const text = `${heading}${withSize ? `n = ${size}\n` : ''}${lines.join('\n')}`;
  return text.replace(/\d/g, (digit) => digits[digit]) + ending;
}

const off = (size, value) => (size === 13 ? Number(value) + 1 : value);

test.each([
  ['the last card', 'correct', ({ remaining }) => [[remaining]]],
  ['the discards first', 'correct', ({ discarded, remaining }) => [discarded, [remaining]]],
  ['the discards last', 'correct', ({ discarded, remaining }) => [[remaining], discarded]],
  ['a last card from 0', 'wrong', ({ remaining }) => [[remaining - 1]]],
  ['one wrong last card', 'wrong', ({ setup, remaining }) => [[off(setup.n, remaining)]]],
  [
    'one wrong list',
    'wrong',
    ({ setup, discarded, remaining }) => [discarded.map((card) => off(setup.n, card)), [remaining]],
  ],
])('throwing: %s is %s in any words', (_, verdict, groupsOf) => {
  fc.assert(
    fc.property(style, (how) => {
      expect(
        verdictFor(throwing, 'throw?n=7', (run) => written(how, run.setup.n, groupsOf(run))),
      ).toBe(verdict);
    }),
    { numRuns: 40 },
  );
});

test.each([
  ['all three measures', 'correct', (m) => [m.transient, m.cycle, m.firstRepeat]],
  ['the cycle, then the transient', 'correct', (m) => [m.cycle, m.transient]],
  ['the first repeat', 'correct', (m) => [m.firstRepeat]],
  ['a long cycle beside the transient', 'unreadable', (m) => [m.transient, m.cycle + 1n]],
  ['a late first repeat', 'wrong', (m) => [m.firstRepeat + 1n]],
])('the color deck: %s is %s in any words', (_, verdict, numbersOf) => {
  fc.assert(
    fc.property(style, (how) => {
      const print = ({ setup, measures }) =>
        written(
          how,
          setup.deck.length,
          numbersOf(measures).map((number) => [number]),
        );
      expect(verdictFor(colors, 'colors', print)).toBe(verdict);
    }),
    { numRuns: 25 },
  );
});

test.each([
  ['the right seats', 'correct', (seat) => seat],
  ['a wrong seat for 20', 'wrong', (seat, number) => seat + Number(number === 20)],
])('counting: %s is %s in any words', (_, verdict, seatOf) => {
  const turns = fc.constantFrom(
    'Player S says N',
    'N: seat S',
    'Гравець S каже N',
    'S号说N',
    '* S -> N *',
  );
  fc.assert(
    fc.property(turns, (turn) => {
      const print = ({ speakers }) =>
        Array.from(speakers, (seat, index) =>
          turn.replace('S', seatOf(seat, index + 1)).replace('N', index + 1),
        ).join('\n');
      expect(verdictFor(counting, 'count?to=25', print)).toBe(verdict);
    }),
    { numRuns: 8 },
  );
});
