import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firstWrong, MISTAKES } from '../../../src/core/puzzles/counting/mistakes';
import { counting } from '../../../src/core/puzzles/counting/puzzle';
import { frameAt, solve } from '../../../src/core/puzzles/counting/run';
import { numbers, runOf } from '../../support/core';
import { CLASSIC, FAULTY, SEVENS } from './games';

const upTo = (min, max) => fc.integer({ min, max });

test('the classic game and Sevens', () => {
  expect([...runOf('count').speakers]).toEqual(numbers(CLASSIC));
  expect([...runOf('count?players=1337&to=20&skip=0&digits=1').speakers]).toEqual(numbers(SEVENS));
});

test.each(FAULTY)('%s first goes wrong at %i', (mistake, wrong, seats) => {
  const { speakers, mistakeSpeakers } = runOf(`count?mistake=${mistake}`);
  expect([...mistakeSpeakers]).toEqual(numbers(seats));
  expect(firstWrong(speakers, mistakeSpeakers)).toBe(wrong);
});

test('every mistake has known values', () => {
  expect(new Set(FAULTY.map(([mistake]) => mistake))).toEqual(new Set(MISTAKES));
});

test('every frame is what passing round a line of players gives', () => {
  const setups = fc.record({
    players: upTo(1, 12),
    to: upTo(1, 130),
    reverse: upTo(0, 12),
    skip: upTo(0, 12),
    digits: fc.boolean(),
  });
  fc.assert(
    fc.property(setups, (setup) => {
      const run = solve({ ...setup, names: [], mistake: 'none' });
      const fires = (rule, said) =>
        rule !== 0 && (said % rule === 0 || (setup.digits && `${said}`.includes(`${rule}`)));
      // The speaker is at the head of the line, and the line stands in the order of play.
      let line = Array.from({ length: setup.players }, (_, index) => index + 1);
      for (let said = 1; said <= setup.to; said++) {
        const { speaker, next } = frameAt(run, said);
        expect(speaker).toBe(line[0]);
        const reversed = fires(setup.reverse, said);
        if (reversed) line = [line[0], ...line.slice(1).reverse()];
        line.push(line.shift());
        const skipped = fires(setup.skip, said) ? line[0] : undefined;
        if (skipped) line.push(line.shift());
        expect(next && [next.seat, next.reversed, next.skipped]).toEqual(
          said < setup.to ? [line[0], reversed, skipped] : undefined,
        );
      }
    }),
    { numRuns: 80 },
  );
});

test.each([
  ['count', 0, 'Nobody has spoken yet. Player 1 starts.'],
  ['count', 7, 'Player 7 says 7. The direction reverses, so player 6 is next.'],
  ['count', 33, 'Player 3 says 33. Player 4 is skipped, so player 5 is next.'],
  [
    'count',
    77,
    'Player 5 says 77. The direction reverses and player 4 is skipped, so player 3 is next.',
  ],
  ['count?name=ana&name=de+Vries', 11, 'ana says 11. de Vries is skipped, so ana is next.'],
])('%s is narrated at step %i', (link, step, sentence) => {
  const run = runOf(link);
  const { made, next } = counting.narrate(run, frameAt(run, step));
  expect(`${made} ${next}`).toBe(sentence);
});
