import { describe, expect, test } from 'vitest';
import { range } from '../../../src/core/math';
import { checkClaim, longestAsProved, powersOfTwo } from '../../../src/core/search/claims';
import {
  bFileFormat,
  csvFormat,
  entryFormat,
  formatRows,
  jsonFormat,
  sequenceLine,
  tableFormat,
} from '../../../src/core/search/formats';
import { searchLazily } from '../../../src/core/search/lazy';
import { listRows, rowsAsCsv, rowsAsJson, rowsAsSequence } from '../../../src/core/search/listing';
import { compareWithPublished } from '../../../src/core/search/published';
import { verifyRow } from '../../../src/core/search/replay';
import type { SearchRow } from '../../../src/core/search/row';

const rows = range(1, 15).map((n) => searchLazily(n).row);
const five = rows[4];

describe('formats', () => {
  test('JSON has the contract’s fields', () => {
    expect(JSON.parse(jsonFormat.line(five))).toEqual({
      n: 5,
      decks: '52',
      cycle: { value: 4, deck: '00121' },
      transient: { value: 6, deck: '01112' },
      firstRepeat: { value: 9, deck: '01102' },
      cycleLengths: [1, 2, 4],
    });
  });

  test('CSV has the contract’s columns', () => {
    expect(formatRows(csvFormat(1), [five])).toBe(
      'n,decks,cycle,cycleDeck,transient,transientDeck,firstRepeat,firstRepeatDeck\n' +
        '5,52,4,00121,6,01112,9,01102\n',
    );
  });

  test('the OEIS’s three forms', () => {
    expect(formatRows(bFileFormat('transient'), rows.slice(0, 4))).toBe('1 0\n2 0\n3 1\n4 4\n');
    expect(sequenceLine('firstRepeat', rows.slice(0, 6))).toBe('1, 2, 3, 6, 9, 13');
    expect(formatRows(entryFormat('transient'), [five])).toBe(
      ' n   a(n)  deck\n 5      6  01112\n',
    );
  });

  test('the table lines up', () => {
    expect(formatRows(tableFormat(8), [five, rows[7]]).split('\n')).toEqual([
      ' n  Decks  Cycle Deck      Transient Deck      First repeat Deck',
      ' 5     52      4 00121             6 01112                9 01102',
      ' 8  4,140      8 00011223         24 01221034            30 01232213',
      '',
    ]);
  });
});

describe('comparing with the OEIS', () => {
  test('14 rows match, and the next is beyond', () => {
    expect(rows.map(compareWithPublished)).toEqual([...Array(14).fill('matches'), 'beyond']);
  });

  test('another deck with the same value differs', () => {
    expect(compareWithPublished({ ...five, transient: { value: 6, deck: '01123' } })).toBe(
      'differs',
    );
  });
});

describe('rows found earlier', () => {
  const listing = listRows(rows, 1);

  test('are what the search finds, and give way to it', () => {
    expect(listRows([], 1)[0]).toEqual({ ...rows[14], source: 'earlier' });
    expect(listing.map(({ source }) => source)).toEqual([
      ...Array(15).fill('searched'),
      ...Array(7).fill('earlier'),
    ]);
    expect(listing.every(verifyRow)).toBe(true);
  });

  test('are named in every export', () => {
    expect(rowsAsCsv(listing, 1)).toMatch(/^n,.*,source\n[^]*\n15,.*,searched\n16,.*,earlier\n/);
    expect(JSON.parse(rowsAsJson(listing)).slice(14, 16)).toMatchObject([
      { source: 'searched' },
      { source: 'earlier' },
    ]);
    for (const form of ['bFile', 'terms', 'table'] as const)
      expect(rowsAsSequence(form, 'transient', listing, 1)).toMatch(
        /^# Found earlier.*n = 16, 17, 18, 19, 20, 21 and 22\.\n[^]*4168/,
      );
  });

  test('leave an export without them as the command line writes it', () => {
    const searched = listing.slice(0, 15);
    expect(rowsAsCsv(searched, 1)).toBe(formatRows(csvFormat(1), rows));
    expect(JSON.parse(rowsAsJson(searched))).toEqual(rows);
  });

  test('do not carry a sequence over a missing row', () => {
    expect(rowsAsSequence('terms', 'cycle', listRows(rows.slice(0, 5), 1), 1)).toBe(
      '1, 2, 2, 2, 4',
    );
  });
});

describe('the theorems', () => {
  const checkBoth = (some) => [checkClaim(powersOfTwo, some), checkClaim(longestAsProved, some)];

  test('hold for the rows found', () => {
    const holds = { holdsUpTo: 15, failsAt: undefined };
    expect(checkBoth(rows)).toMatchObject([holds, holds]);
  });

  test('are not claimed past a missing row', () => {
    const holds = { holdsUpTo: 4, failsAt: undefined };
    expect(checkBoth(rows.toSpliced(4, 1))).toMatchObject([holds, holds]);
  });

  test('each fall to a counterexample', () => {
    const check = (change: Partial<SearchRow>) =>
      checkBoth(rows.with(4, { ...five, ...change })).map(({ failsAt }) => failsAt);
    expect(check({ cycleLengths: [1, 3, 4] })).toEqual([5, undefined]);
    expect(check({ cycle: { value: 8, deck: '00121' } })).toEqual([undefined, 5]);
  });
});

describe('verifying a row', () => {
  test('passes every row found', () => {
    expect(rows.every(verifyRow)).toBe(true);
  });

  test.each<Partial<SearchRow>>([
    { transient: { value: 7, deck: '01112' } },
    { transient: { value: 4, deck: '0012' } },
    { transient: { value: 6, deck: '?1112' } },
    { firstRepeat: { value: 9, deck: '' } },
    { decks: '53' },
    { cycleLengths: [1, 2] },
    { n: 1e9 },
  ])('fails one changed to %j', (change) => {
    expect(verifyRow({ ...five, ...change })).toBe(false);
  });
});
