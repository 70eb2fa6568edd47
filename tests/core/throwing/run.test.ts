import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePattern } from '../../../src/core/puzzles/throwing/pattern';
import { throwing } from '../../../src/core/puzzles/throwing/puzzle';
import { quiz } from '../../../src/core/puzzles/throwing/quiz';
import { applyFormula, remainingCard } from '../../../src/core/puzzles/throwing/remaining';
import { frameAt, solve, startingDeck } from '../../../src/core/puzzles/throwing/run';
import { defaults } from '../../../src/core/setups/param';
import { numbers, patterns, runOf } from '../../support/core';
import { ORDERS, REMAINING, STACKS } from './terms';

const sizes = fc.integer({ min: 1, max: 40 });

const deal = (n, pattern, stacked = false) =>
  solve({ ...defaults(throwing.params), n, pattern, stacked });

/** Deals real arrays, and keeps a copy of every state. */
function dealByHand(start, pattern) {
  const letters = pattern.map(({ letter, count }) => letter.repeat(count)).join('');
  const [deck, discarded] = [[...start], []];
  const states = [{ deck: [...deck], discarded: [] }];
  for (let step = 0; deck.length > 1; step++) {
    const [letter, card] = [letters[step % letters.length], deck.shift()];
    (letter === 'D' ? discarded : deck).push(card);
    const made = { letter, card, round: Math.floor(step / letters.length) + 1 };
    states.push({ deck: [...deck], discarded: [...discarded], made });
  }
  return states;
}

test.each(REMAINING)('the remaining cards are %s, for %s', (_, pattern, terms) => {
  numbers(terms).forEach((card, index) => {
    expect(runOf(`throw?n=${index + 1}&pattern=${pattern}`).remaining).toBe(card);
  });
});

test.each(ORDERS)('the cards come out as %s, for %s', (_, pattern, terms) => {
  terms
    .split('/')
    .map(numbers)
    .forEach((order) => {
      const { discarded, remaining } = runOf(`throw?n=${order.length}&pattern=${pattern}`);
      expect([...discarded, remaining]).toEqual(order);
    });
});

test.each(STACKS)('the stacked decks are %s, for %s', (_, pattern, terms) => {
  terms
    .split('/')
    .map(numbers)
    .forEach((deck) => {
      expect([
        ...startingDeck(runOf(`throw?n=${deck.length}&pattern=${pattern}&stacked=1`)),
      ]).toEqual(deck);
    });
});

test('every frame is what dealing by hand gives', () => {
  fc.assert(
    fc.property(sizes, patterns, fc.boolean(), (n, pattern, stacked) => {
      const run = deal(n, pattern, stacked);
      const inOrder = Array.from({ length: n }, (_, index) => index + 1);
      const states = dealByHand(stacked ? startingDeck(run) : inOrder, pattern);
      expect(run.lastStep).toBe(states.length - 1);
      states.forEach((state, step) => {
        const { deck, discarded, made, next } = frameAt(run, step);
        expect({ deck: [...deck], discarded: [...discarded], made }).toMatchObject(state);
        expect(next?.card).toBe(states[step + 1]?.made.card);
      });
      if (stacked) expect([...states.at(-1).discarded, ...states.at(-1).deck]).toEqual(inOrder);
    }),
    { numRuns: 60 },
  );
});

test('the remaining card is found without dealing', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 3000 }), patterns, (n, pattern) => {
      expect(remainingCard(pattern, n)).toBe(deal(n, pattern).remaining);
    }),
  );
});

test.each(['DU', 'UD'])('the formula for %s agrees with dealing, up to a million cards', (name) => {
  for (const n of [1, 2, 3, 7, 8, 9, 100, 524_288, 1_000_000]) {
    const run = deal(n, parsePattern(name).value);
    expect(applyFormula(name, BigInt(n)).remaining).toBe(BigInt(run.remaining));
  }
});

test('a count may be far longer than the run', () => {
  expect(runOf('throw?n=5&pattern=D999999999U')).toMatchObject({ lastStep: 4, remaining: 5 });
});

test('a huge count takes no more room than its last lap, and each of its steps is a rotation', () => {
  const run = runOf('throw?n=3000&pattern=U1000000000D');
  expect(run.lastStep).toBe(2999 * 1_000_000_001);
  expect(run.queue.length).toBeLessThan(3000 ** 2 / 2);
  expect(run.remaining).toBe(remainingCard(run.pattern, 3000));
  expect([...frameAt(run, 299_999_999).deck.subarray(0, 3)]).toEqual([3000, 1, 2]);
  expect(quiz.move(run, frameAt(run, 0))).toMatchObject({
    answer: 1001,
    explanation: expect.stringContaining('333,333 whole laps'),
  });
});

test('Predict asks for the card after the coming moves under', () => {
  const run = runOf('throw?n=5&pattern=UUD');
  expect(quiz.move(run, frameAt(run, 0))).toMatchObject({ answer: 3, reveal: 3 });
  expect(quiz.move(run, frameAt(run, 3))).toMatchObject({ answer: 1, reveal: 6 });
  expect(quiz.move(run, frameAt(run, run.lastStep))).toBeUndefined();
});
