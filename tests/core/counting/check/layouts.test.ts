import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkCount } from '../../../../src/core/puzzles/counting/check/checker';
import { counting } from '../../../../src/core/puzzles/counting/puzzle';
import { defaults } from '../../../../src/core/setups/param';
import { countedLayouts, omissions, plainLayouts, play, SLIPS, slips } from './learners';

const numRuns = Number(process.env.LAYOUT_RUNS ?? 300);

const CLASSIC = defaults(counting.params);

const setups = fc
  .record({
    players: fc.integer({ min: 3, max: 14 }),
    to: fc.integer({ min: 15, max: 110 }),
    reverse: fc.constantFrom(7, 7, 4, 5),
    skip: fc.constantFrom(11, 11, 6, 9),
  })
  .map((rules) => ({ ...CLASSIC, ...rules }));

/** The verdict that the turns deserve, by plain comparison with the right game. */
function truth(setup, turns) {
  const right = play(setup);
  const wrong = right.find(
    ({ number, seat }, index) =>
      turns[index] &&
      (turns[index].hidden || turns[index].number !== number || turns[index].seat !== seat),
  );
  return {
    verdict: wrong || turns.length !== setup.to ? 'wrong' : 'correct',
    firstWrong: wrong?.number,
  };
}

test.each([
  ['with its count', countedLayouts, (turns) => turns],
  [
    'without it',
    plainLayouts,
    (turns) => turns.map((turn, index) => ({ ...turn, number: index + 1 })),
  ],
])(
  'a game printed %s gets the true verdict or none, and seldom none',
  (_, layouts, asSeen) => {
    let unread = 0;
    fc.assert(
      fc.property(setups, slips, layouts, (setup, faults, layout) => {
        const turns = play(setup, faults);
        const text = layout(turns, setup);
        const { verdict, firstWrong } = checkCount(setup, text);
        if (verdict === 'unreadable') unread++;
        else expect({ verdict, firstWrong }, text).toEqual(truth(setup, asSeen(turns)));
      }),
      { numRuns },
    );
    expect(unread / numRuns).toBeLessThan(0.01);
  },
  60_000,
);

test('a game with turns left out, or words in their place, gets the true verdict or none', () => {
  let read = 0;
  fc.assert(
    fc.property(setups, slips, omissions, countedLayouts, (setup, faults, omit, layout) => {
      const turns = omit(play(setup, faults));
      const text = layout(turns, setup);
      const { verdict, firstWrong } = checkCount(setup, text);
      if (verdict === 'unreadable') return;
      read++;
      expect({ verdict, firstWrong }, text).toEqual(truth(setup, turns));
    }),
    { numRuns },
  );
  expect(read / numRuns).toBeGreaterThan(0.5);
}, 60_000);

test('nine in ten outputs of one or two faults get a cause', () => {
  const programs = SLIPS.flatMap((options, index) =>
    options.flatMap((one) => [
      [one],
      ...SLIPS.slice(index + 1)
        .flat()
        .map((other) => [one, other]),
    ]),
  );
  const reports = programs
    .map((faults) =>
      play(CLASSIC, faults).map(({ seat, number }) => `Player ${seat} says ${number}`),
    )
    .map((lines) => checkCount(CLASSIC, lines.join('\n')))
    .filter(({ verdict }) => verdict !== 'correct');
  const explained = reports.filter(({ finding }) => finding?.programs.length > 0);

  expect(explained.length / reports.length).toBeGreaterThan(0.9);
});
