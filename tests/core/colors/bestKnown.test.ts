import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/math';
import { formatDeck, parseDeck } from '../../../src/core/puzzles/colors/deck';
import { measure } from '../../../src/core/puzzles/colors/rules';
import { measureBySkipping } from '../../../src/core/puzzles/colors/skip';
import {
  ADDED,
  BEST_KNOWN_SIZES,
  bestKnownDeck,
  FIRST_DECKS,
  formula,
} from '../../../src/core/search/bestKnown';
import { searchLazily } from '../../../src/core/search/lazy';
import { listRows, rowsAsSequence } from '../../../src/core/search/listing';
import { oeisNote } from '../../../src/core/search/note';
import { recordFor } from '../../../src/core/search/records';
import { grouped } from '../../../src/core/words';

test('the formula gives the exact records from 18 to 22 cards', () => {
  for (const n of range(18, 22)) {
    for (const name of ['transient', 'firstRepeat'] as const)
      expect(recordFor(name, n)).toMatchObject({ value: formula(n)[name], source: 'search' });
  }
});

test('every size from 23 to 104 has a deck that scores its best known records', () => {
  expect(BEST_KNOWN_SIZES).toEqual(range(23, 104));
  for (const n of BEST_KNOWN_SIZES) {
    for (const name of ['transient', 'firstRepeat'] as const) {
      const { value, deck, source } = recordFor(name, n);
      expect([deck.length, source]).toEqual([n, 'conjecture']);
      expect(measureBySkipping(deck)[name]).toBe(value);
      expect(parseDeck(formatDeck(deck))).toEqual({ ok: true, value: deck });
    }
  }
});

test('plain play agrees with the formula up to 34 cards', () => {
  for (const n of range(18, 34)) {
    const { transient, firstRepeat } = measure(
      bestKnownDeck(n).map((color) => parseInt(color, 36)),
      1e6,
    );
    expect({ transient: BigInt(transient), firstRepeat: BigInt(firstRepeat) }).toEqual(formula(n));
  }
});

test('the manual has the same formula and decks', () => {
  const manual = readFileSync('docs/search.md', 'utf8').replaceAll(' ', '');
  expect(manual).toContain(`|c|${ADDED.join('|')}|`);
  for (const deck of FIRST_DECKS) {
    const { transient, firstRepeat } = formula(deck.length);
    expect(manual).toContain(
      `|${deck.length}|\`${deck}\`|${grouped(transient)}|${grouped(firstRepeat)}|`,
    );
  }
});

test('a b-file ends with the last exact term', () => {
  const rows = listRows(
    range(1, 14).map((n) => searchLazily(n).row),
    1,
  );
  expect(rowsAsSequence('bFile', 'transient', rows, 1)).toMatch(/\n22 4168\n$/);
});

test('the note for the OEIS keeps terms, theorems and the conjecture apart', () => {
  const note = oeisNote([searchLazily(3).row, searchLazily(15).row], 1);
  const [, computed, proved, conjectured] = note.split(/^\d\. /m);
  expect(note).toMatch(/^[ -~\n]+$/);
  expect(note).toContain('min(k + 1, n - 1)');
  expect(note).not.toMatch(/docs\/|\.md/);
  expect(computed).toMatch(/^COMPUTED[^]*\n15 +432 +012233213456456 +searched on this device\n/);
  expect(computed).toMatch(/\n22 +5192 +012341154325678976a98a +found earlier/);
  expect(computed).not.toMatch(/^( 3|23) /m);
  expect(proved).toMatch(/^PROVED[^]*power of 2[^]*not been peer reviewed/);
  expect(conjectured).toMatch(
    /^CONJECTURED, NOT PROVED[^]*\n23 +7226 +8250 +0111234225435678976a98a\n/,
  );
});
