import { describe, expect, test } from 'vitest';
import { frameAt } from '../../src/core/programs/frame';
import { PROGRAM_LANGUAGES } from '../../src/core/programs/languages';
import { reviewPasted } from '../../src/core/programs/pasted';
import { linkOf } from '../support/core';
import { attempt, taskOf } from './inNode';

function startersOf(link, language, problem?) {
  const { assignment, setup } = taskOf(link);
  return assignment.starters({ setup, problem }, language);
}

const solutionOf = (link, language) => startersOf(link, language)[1].source;

describe.each(PROGRAM_LANGUAGES)('in %s', (language) => {
  test.each([
    ['throw'],
    ...['10935', '2161', '2164', '1158'].map((problem) => ['throw?n=7', problem]),
    ['throw?n=9&pattern=U4D', '1158'],
    ['throw?n=9&pattern=U4D', '2161'],
    ['throw?n=9&pattern=U2D2U'],
    ['throw?n=6&spell=one+two+three&stacked=1'],
    ['throw?card=Ana&card=Bo&card=Cy&card=Di&card=Ed&rhyme=eeny+meeny+miny'],
    ['count'],
    ['count?name=Ana&name=Bo&name=Cy&name=Di&name=Ed&reverse=3&skip=4&digits=1&to=40'],
    ['colors'],
    ...[0, 2, 3, 4].map((gap) => [`colors?deck=010102&gap=${gap}`]),
    ['colors?deck=dark+red,blue,blue,dark+red,green'],
  ])('the starters of %s %s are what they claim', async (link, problem) => {
    const starters = startersOf(link, language, problem);
    expect(starters.length).toBeGreaterThanOrEqual(4);
    for (const { id, kind, source } of starters) {
      const mostTests = kind === 'solution' ? Infinity : 8;
      const run = await attempt({ link, problem, language, source, mostTests });
      if (kind === 'solution') expect(run.verdict.headline).toBe('Correct');
      expect(run.trouble, id).toBeUndefined();
      expect(run.trace.readInput, id).toBe(true);
      expect(run.verdict.verdict, id).toBe(kind === 'solution' ? 'correct' : 'wrong');
      if (kind === 'empty') continue;
      expect(Boolean(run.lit), id).toBe(kind === 'mistake');
    }
  });

  test.each([
    [1, 0],
    [1, 2],
    [2, 1],
    [3, 4],
  ])('the solution for a gap of %i is wrong for a gap of %i', async (written, judged) => {
    const source = solutionOf(`colors?gap=${written}`, language);
    const run = await attempt({ link: `colors?gap=${judged}`, language, source });
    expect(run.verdict.verdict).toBe('wrong');
  });

  test('the color deck plays another game with + 3', async () => {
    const link = 'colors?deck=0120323';
    const source = solutionOf(link, language).replace('+ 2', '+ 3');
    const run = await attempt({ link, language, source });
    const [{ moves }] = run.decks;
    expect(run.lit.lines.map((line) => source.split('\n')[line - 1]).join()).toContain('+ 3');
    expect(run.lit.narration).toMatch(/differs from the rule’s at move 1/);
    const deckAfter = (move) => frameAt(run, moves[2 * move].step).deck.map(({ text }) => text);
    expect([1, 2].map((move) => deckAfter(move).join(''))).toEqual(['1203203', '2013203']);
  });
});

test('with a gap of 0, the cycle alone is not enough', async () => {
  const source = 'input()\nprint(1)';
  const run = await attempt({ link: 'colors?gap=0', language: 'python', source });
  expect(run.verdict.verdict).not.toBe('correct');
});

test('a deal of the set-up’s own cards gets no verdict', async () => {
  const source = 'print("Ana Cy Bo")';
  const run = await attempt({ link: 'throw?card=Ana&card=Bo&card=Cy', language: 'python', source });
  expect(run.verdict.verdict).toBe('unreadable');
});

test.each([
  ['colors?deck=0120323', 'Transient: 0\nCycle: 8', 'correct'],
  ['colors?deck=0120323', '0 8 8', 'correct'],
  ['colors?deck=0120323', '8', 'unreadable'],
  ['colors?deck=0120323', '8 0', 'unreadable'],
  ['colors?deck=0120323', 'The cycle is 6', 'wrong'],
  ['colors', 'Transient: 5\nCycle size: 5', 'unreadable'],
  ['colors', 'Transient: 5\nCycle: 3\nFirst repeat: 8', 'wrong'],
  ['throw?n=7', 'Card 6 is left', 'correct'],
  ['throw?n=7', 'Thrown: [1, 3, 5, 7, 4, 2], left: 6', 'correct'],
  ['throw?n=2000', 'Card 1,952 is left', 'correct'],
  ['throw?n=7', 'With 7 cards, 6 is left', 'unreadable'],
  ['throw?n=7', 'With 7 cards, 5 is left', 'wrong'],
  ['throw?n=7', '1 3 5 7 2 4 6', 'wrong'],
  ['throw?n=7', 'print(deck[0])', 'unreadable'],
  ['throw?n=7&problem=2161', '1, 3, 5, 7, 4, 2, 6', 'wrong'],
])('for %s, the pasted output %j is %s', (link, output, verdict) => {
  const { assignment, setup } = taskOf(link);
  const task = { setup, problem: linkOf(link).display.problem };
  const pasted = { task, input: assignment.inputFor(task), output };
  expect(reviewPasted(assignment, pasted).verdict.verdict).toBe(verdict);
});
