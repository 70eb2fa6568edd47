import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/math';
import { checkClaim, observation } from '../../../src/core/search/claims';
import { GAPS } from '../../../src/core/puzzles/colors/gap';
import { estimatePositions, mostCards } from '../../../src/core/search/estimate';
import { searchEveryDeck } from '../../../src/core/search/everyDeck';
import { searchLazily } from '../../../src/core/search/lazy';
import { listRows, rowsAsCsv, rowsAsJson, rowsAsSequence } from '../../../src/core/search/listing';
import { oeisNote } from '../../../src/core/search/note';
import { verifyRow } from '../../../src/core/search/replay';
import { byMeasure } from '../../../src/core/search/row';

// Unpublished, for 2 to 11 cards: from a separate implementation of the search, in C++.
const TERMS = {
  2: {
    cycle: [2, 3, 4, 6, 15, 18, 21, 27, 63, 63],
    transient: [0, 0, 2, 6, 9, 15, 24, 33, 45, 63],
    firstRepeat: [2, 3, 5, 10, 23, 30, 33, 42, 85, 108],
  },
  3: {
    cycle: [2, 3, 4, 16, 20, 20, 28, 32, 112, 128],
    transient: [0, 0, 0, 3, 13, 20, 24, 36, 54, 78],
    firstRepeat: [2, 3, 4, 17, 33, 40, 52, 57, 144, 176],
  },
  4: {
    cycle: [2, 3, 4, 5, 25, 25, 35, 35, 45, 45],
    transient: [0, 0, 0, 0, 4, 25, 31, 48, 44, 65],
    firstRepeat: [2, 3, 4, 5, 26, 50, 66, 83, 89, 85],
  },
};

const rowsBy = (search) => GAPS.map((gap) => range(1, 11).map((n) => search(n, gap).row));
const ROWS = { 'lazy reveal': rowsBy(searchLazily), 'every deck': rowsBy(searchEveryDeck) };
const lazy = ROWS['lazy reveal'];

test.each(GAPS)('at a gap of %i, lazy reveal agrees with every deck up to 11 cards', (gap) => {
  expect(lazy[gap]).toEqual(ROWS['every deck'][gap]);
  expect(lazy[gap].every(verifyRow)).toBe(true);
});

describe.each(Object.entries(ROWS))('%s', (_, rows) => {
  test.each([2, 3, 4])('finds the known terms for a gap of %i', (gap) => {
    const terms = byMeasure((measure) => rows[gap].slice(1).map((row) => row[measure].value));
    expect(terms).toEqual(TERMS[gap]);
  });

  test('finds the known decks and cycle lengths for a gap of 2 and 10 cards', () => {
    expect(rows[2][9]).toMatchObject({
      cycle: { deck: '0000111223' },
      transient: { deck: '0122232443' },
      firstRepeat: { deck: '0102233332' },
      cycleLengths: [1, 2, 3, 5, 6, 9, 10, 12, 18, 24, 27, 45, 63],
    });
  });

  test('finds that every deck comes to rest at a gap of 0', () => {
    expect(rows[0].flatMap((row) => row.cycleLengths)).toEqual(Array(11).fill(1));
  });
});

test('14 cards at a gap of 2 merge into as many positions as in the C++ search', () => {
  expect(searchLazily(14, 2).positions).toBe(316_374);
});

/** For each gap, the positions that the search counted for 8 cards and each card more. */
const POSITIONS = {
  0: [85, 162, 311, 601, 1168, 2281, 4473, 8802, 17371, 34365, 68120, 135253, 268909, 535234],
  2: [690, 1807, 4807, 13166, 37291, 107581, 316374, 949221, 2882894, 8850393, 27462840],
  3: [1465, 4091, 11588, 33994, 103914, 318724, 995225, 3194409, 10609648],
  4: [2301, 7409, 25274, 79489, 253622, 831273, 2798947, 9748680, 33700444],
};

test.each([0, 2, 3, 4])('at a gap of %i, the estimate holds the positions', (gap) => {
  POSITIONS[gap].forEach((positions, index) => {
    const ratio = positions / estimatePositions(8 + index, gap);
    // A table is planned to be 70% full, and fails at 90%.
    expect(ratio).toBeLessThan(1.25);
    if (positions > 500_000) expect(Math.abs(ratio - 1)).toBeLessThan(0.05);
  });
});

test('each gap stops where it would need more memory than a gap of 1 may have', () => {
  expect(GAPS.map((gap) => mostCards(gap, 21))).toEqual([21, 21, 18, 17, 16]);
  expect(GAPS.map((gap) => mostCards(gap, 23))).toEqual([23, 23, 19, 18, 17]);
});

describe('the observation', () => {
  test.each([0, 2, 3, 4])('holds for the rows found at a gap of %i', (gap) => {
    expect(checkClaim(observation(gap), lazy[gap])).toEqual({ holdsUpTo: 11, failsAt: undefined });
  });

  test('falls to a cycle that neither is a multiple nor divides the cards, and the note says so', () => {
    const rows = lazy[2].with(9, { ...lazy[2][9], cycleLengths: [1, 4, 63] });
    expect(checkClaim(observation(2), rows)).toEqual({ holdsUpTo: 9, failsAt: 10 });
    expect(oeisNote(rows, 2)).toContain('For n = 10, not every cycle length');
  });
});

describe('exports at a gap of 2', () => {
  const rows = listRows(lazy[2], 2);

  test('have only the searched rows, each with its gap', () => {
    expect(JSON.parse(rowsAsJson(rows)).map(({ gap }) => gap)).toEqual(Array(11).fill(2));
    expect(rowsAsCsv(rows, 2)).toMatch(/^n,.*,firstRepeatDeck,gap\n(.*,2\n){11}$/);
  });

  test.each(['bFile', 'terms', 'table'] as const)('describe the move above the %s', (form) => {
    expect(rowsAsSequence(form, 'cycle', rows, 2)).toMatch(/^# Gap 2\. The top card .*2 cards/);
  });

  test('have a note that defines the move, and claims no A-number or proof', () => {
    const note = oeisNote(lazy[2], 2);
    expect(note).toMatch(/^[ -~\n]+$/);
    expect(note).toContain('min(k + 2, n - 1)');
    expect(note).toContain(`\n1, ${TERMS[2].firstRepeat.join(', ')}\n`);
    expect(note).toMatch(/OBSERVED, NOT PROVED\s+For n = 1 to 11, .* multiple of 3/);
    expect(note).not.toMatch(/A\d{6}|power of 2|docs\//);
  });
});
