import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range, sample } from '../../../src/core/math';
import { colors } from '../../../src/core/puzzles/colors/puzzle';
import { measure } from '../../../src/core/puzzles/colors/rules';
import { frameAt, solve } from '../../../src/core/puzzles/colors/run';
import { measureBySkipping } from '../../../src/core/puzzles/colors/skip';
import { runOf } from '../../support/core';
import { CASES, HARDEST, PAIRS_104, PAIRS_104_AT_1E15, PAST_2_53 } from '../../support/longDecks';
import { decksUpTo, moveByHand, playByHand } from './byHand';

const decks = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 1, maxLength: 18 });

// The examples of the OEIS entries, by Pontus von Brömssen (CC BY-SA 4.0, The OEIS Foundation).
test.each([
  ['A360360', '0120323 1203023 2103023 1030232 0130232 1302032 3102032 1020323 0120323'],
  ['A360361', '01112 10112 01121 10121 01211 10211 02111 20111 02111'],
  ['A360362', '01102 11020 10120 01210 12100 21010 12010 20101 02101 21010'],
])('the trace of %s', (_, text) => {
  const trace = text.split(' ');
  const run = runOf(`colors?deck=${trace[0]}`);
  expect(run.lastStep).toBe(trace.length - 1);
  expect(trace.map((_, step) => frameAt(run, step).deck.join(''))).toEqual(trace);
});

/** Checks the measures and the frames at some steps, each skipped to from the start. */
function expectPlainPlay(deck, stepsOf) {
  const { orders, measures } = playByHand(deck);
  const run = solve({ deck, gap: 1 });
  const steps = stepsOf(measures.firstRepeat);
  const skipped = steps.map((step) => frameAt({ ...run }, step).cards.join());
  // One comparison of text, since there are very many.
  expect(`${deck}: ${Object.values(run.measures).join()} ${skipped.join(' ')}`).toBe(
    `${deck}: ${Object.values(measures).join()} ${steps.map((step) => orders[step]).join(' ')}`,
  );
}

test('skipping gives plain play’s measures and cards at every step of every deck of up to 8', () => {
  for (const deck of decksUpTo(8)) expectPlainPlay(deck, (last) => range(0, last));
});

test('skipping agrees with plain play on random decks of up to 40 cards', () => {
  const larger = fc
    .integer({ min: 2, max: 16 })
    .chain((max) =>
      fc.array(fc.nat(max).map(String), { minLength: 9, maxLength: 40, size: 'max' }),
    );
  fc.assert(fc.property(larger, (deck) => expectPlainPlay(deck, (last) => sample(0, last, 30))));
});

test('a frame does not depend on the frames asked for before it', () => {
  const deck = Array.from('0111023456437657');
  const run = solve({ deck, gap: 1 });
  const { orders } = playByHand(deck);
  fc.assert(
    fc.property(fc.nat(run.lastStep), (step) => {
      expect([...frameAt(run, step).cards]).toEqual(orders[step]);
    }),
  );
});

test.each(CASES)('measures $name', ({ deck, transient, cycle }) => {
  const run = solve({ deck, gap: 1 });
  expect(run.measures).toEqual({ transient, cycle, firstRepeat: transient + cycle });
});

test('gives the deck after 10^15 moves', () => {
  expect(frameAt(solve({ deck: PAIRS_104, gap: 1 }), 1e15).deck.join()).toBe(PAIRS_104_AT_1E15);
});

test.each(CASES)('far into the run of $name, a step moves one card, by the rule', ({ deck }) => {
  const run = solve({ deck, gap: 1 });
  for (const step of sample(1, run.lastStep, 25)) {
    const [before, after] = [frameAt({ ...run }, step - 1), frameAt({ ...run }, step)];
    expect([...after.cards]).toEqual(moveByHand([...before.cards], deck));
    expect(after.made).toEqual(before.next);
  }
});

test('a first repeat past 2^53 is exact, and the steps stop short of it and say so', () => {
  const run = solve({ deck: PAST_2_53, gap: 1 });
  expect(colors.table.outcome(run)).toEqual({
    transient: 7881299347898360,
    cycle: 2251799813685248,
    firstRepeat: null,
    exact: {
      transient: '7881299347898360',
      cycle: '2251799813685248',
      firstRepeat: '10133099161583608',
    },
  });
  expect(colors.conclude(run)).toContain('10,133,099,161,583,608');
  expect(run.lastStep).toBe(2 ** 53 - 1);
  expect(colors.narrate(run, frameAt(run, run.lastStep)).next).toContain(
    'no later step. The first repeat is at step 10,133,099,161,583,608',
  );
});

test('skipping gives up, and says why, rather than run on without end', () => {
  expect(() => measureBySkipping(HARDEST, 1_000)).toThrow('over 1,000 moves');
  expect(measureBySkipping(HARDEST, 3_000).cycle).toBe(2n ** 40n);
});

test('plain play finds a repeat exactly when it lies within its limit', () => {
  fc.assert(
    fc.property(decks, (deck) => {
      const { measures } = playByHand(deck);
      expect(measure(deck, measures.firstRepeat)).toEqual(measures);
      expect(measure(deck, measures.firstRepeat - 1)).toBeUndefined();
    }),
  );
});
