import { afterEach, describe, expect, test, vi } from 'vitest';
import { range } from '../../../src/core/math';
import { estimatePositions } from '../../../src/core/search/estimate';
import { searchEveryDeck } from '../../../src/core/search/everyDeck';
import { searchLazily } from '../../../src/core/search/lazy';
import { SearchError } from '../../../src/core/search/limits';

// OEIS A360360, A360361 and A360362, by Pontus von Brömssen (CC BY-SA 4.0, The OEIS Foundation).
const OEIS = [
  [1, 1, 0, '0', 1, '0'],
  [2, 2, 0, '00', 2, '01'],
  [3, 2, 1, '001', 3, '001'],
  [4, 2, 4, '0012', 6, '0012'],
  [5, 4, 6, '01112', 9, '01102'],
  [6, 4, 11, '011023', 13, '010012'],
  [7, 8, 18, '0111023', 20, '0111023'],
  [8, 8, 24, '01221034', 30, '01232213'],
  [9, 16, 44, '012110234', 46, '012110234'],
  [10, 16, 58, '0111234234', 74, '0111234234'],
  [11, 32, 96, '01200321345', 106, '01112343324'],
  [12, 32, 120, '011102345345', 152, '011102345345'],
  [13, 64, 210, '0122112345345', 242, '0122112345345'],
  [14, 64, 254, '01112345326546', 318, '01112345326546'],
] as const;

// Unpublished: from a separate implementation of the search.
const BEYOND = [
  {
    n: 15,
    cycle: { value: 128, deck: '001213243546576' },
    transient: { value: 432, deck: '012233213456456' },
    firstRepeat: { value: 496, deck: '012233213456456' },
  },
  {
    n: 16,
    cycle: { value: 128, deck: '0001122334455667' },
    transient: { value: 512, deck: '0111023456437657' },
    firstRepeat: { value: 640, deck: '0111023456437657' },
  },
];

describe('records', () => {
  test.each(OEIS)(
    'match the OEIS for %i cards',
    (n, cycle, transient, transientDeck, firstRepeat, firstRepeatDeck) => {
      expect(searchLazily(n).row).toMatchObject({
        cycle: { value: cycle },
        transient: { value: transient, deck: transientDeck },
        firstRepeat: { value: firstRepeat, deck: firstRepeatDeck },
      });
    },
  );

  test.each(BEYOND)('go on to $n cards', (row) => {
    expect(searchLazily(row.n).row).toMatchObject(row);
  });

  test.each(range(1, 12))('agree with playing every deck of %i cards', (n) => {
    expect(searchLazily(n).row).toEqual(searchEveryDeck(n).row);
  });
});

test.each([
  [10, 1_534],
  [14, 57_584],
])('%i cards merge into %i positions, a little under the estimate', (n, positions) => {
  expect(searchLazily(n).positions).toBe(positions);
  expect(estimatePositions(n, 1)).toBeGreaterThanOrEqual(positions);
});

test('progress rises in small steps to 1', () => {
  const fractions = [0];
  searchLazily(16, 1, (fraction) => fractions.push(fraction));
  const steps = fractions.slice(1).map((fraction, index) => fraction - fractions[index]);
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...steps)).toBeLessThan(0.05);
  expect(fractions.at(-1)).toBe(1);
});

describe('errors', () => {
  afterEach(() => vi.unstubAllGlobals());

  test.each([0, 24, 1.5, NaN])('refuses %d cards', (n) => {
    expect(() => searchLazily(n)).toThrow(
      new SearchError('The lazy method searches 1 to 23 cards.'),
    );
  });

  test('says so when memory is refused', () => {
    vi.stubGlobal('Int32Array', function refuse() {
      throw new RangeError('Array buffer allocation failed');
    });
    expect(() => searchLazily(10)).toThrow(/refused the memory/);
  });
});
