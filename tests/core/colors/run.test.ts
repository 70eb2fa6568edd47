import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colors } from '../../../src/core/colors/puzzle';
import { measure } from '../../../src/core/colors/rules';
import { frameAt, solve } from '../../../src/core/colors/run';
import { runOf } from '../../support/core';

const decks = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 1, maxLength: 18 });

/** The rule on strings, with every deck remembered. */
function playByHand(deck) {
  const seen = [];
  while (!seen.includes(deck)) {
    seen.push(deck);
    const cut = deck.lastIndexOf(deck[0]) + 2;
    deck = deck.slice(1, cut) + deck[0] + deck.slice(cut);
  }
  const transient = seen.indexOf(deck);
  return {
    trace: [...seen, deck],
    measures: { transient, cycle: seen.length - transient, firstRepeat: seen.length },
  };
}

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

test('every frame is what playing by hand gives, and cards keep their identity', () => {
  const long = [[Array.from('0111023456437657', Number)]];
  fc.assert(
    fc.property(decks, (deck) => {
      const { trace, measures } = playByHand(deck.join(''));
      const run = solve({ deck: deck.map(String) });
      expect(run.measures).toEqual(measures);
      let order = deck.map((_, index) => index);
      trace.forEach((expected, step) => {
        const frame = frameAt(run, step);
        if (frame.made) order = order.slice(1).toSpliced(frame.made.landing, 0, order[0]);
        expect([frame.deck.join(''), [...frame.cards]]).toEqual([expected, order]);
      });
    }),
    { examples: long },
  );
});

test('a repeat is found exactly when it lies within the limit', () => {
  fc.assert(
    fc.property(decks, (deck) => {
      const { measures } = playByHand(deck.join(''));
      expect(measure(deck, measures.firstRepeat)).toEqual(measures);
      expect(measure(deck, measures.firstRepeat - 1)).toBeUndefined();
    }),
  );
});

test('a deck that outlasts the move limit can still be stepped through', () => {
  const pairs = Array.from({ length: 52 }, (_, place) => String(Math.max(0, place - 1) >> 1));
  const run = solve({ deck: pairs });
  expect(colors.outcome(run)).toEqual({ transient: null, cycle: null, firstRepeat: null });
  expect(colors.narrate(run, frameAt(run, 5_000_000)).next).toMatch(
    /No deck repeats within 5,000,000 moves/,
  );
  expect(frameAt(run, 5_000_000).deck.toSorted((a, b) => a - b)).toEqual(pairs);
});
