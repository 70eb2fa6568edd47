import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPattern } from '../../../src/core/puzzles/throwing/pattern';
import { ringEnds, writesAfter } from '../../../src/core/puzzles/throwing/queue';
import { frameAt, startingDeck } from '../../../src/core/puzzles/throwing/run';
import { patterns, runOf } from '../../support/core';

test('the counts and the ends are those of a real array and a real ring buffer', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), patterns, (n, pattern) => {
      const run = runOf(`throw?n=${n}&pattern=${formatPattern(pattern)}`);
      const writes = { array: 0n, ring: 0n };
      const counted = (name) =>
        new Proxy([...startingDeck(run)], {
          set(slots, index, card) {
            writes[name]++;
            return Reflect.set(slots, index, card);
          },
        });
      const [array, ring] = [counted('array'), counted('ring')];
      let [size, head, tail] = [n, 0, 0];

      for (let step = 1; step <= run.lastStep; step++) {
        const { made, deck } = frameAt(run, step);
        const card = array[0];
        expect(ring[head]).toBe(card);
        size--;
        for (let index = 0; index < size; index++) array[index] = array[index + 1];
        head = (head + 1) % n;
        if (made.letter === 'U') {
          array[size++] = ring[tail] = card;
          tail = (tail + 1) % n;
        }
        expect(writesAfter(pattern, n, step)).toEqual(writes);
        expect(ringEnds(n, step, deck.length)).toEqual([head, tail]);
      }
    }),
    { numRuns: 60 },
  );
});

test('the totals stay exact past 2^53', () => {
  const { pattern, lastStep } = runOf('throw?n=3000&pattern=U1000000000DU1000000000U1000000000D');
  let array = 0n;
  for (let size = 3000n; size > 1n; size--)
    array += (1n + (size % 2n)) * 10n ** 9n * size + size - 1n;
  expect(writesAfter(pattern, 3000, lastStep).array).toBe(array);
});
