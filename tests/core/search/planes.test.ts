import fc from 'fast-check';
import { expect, test } from 'vitest';
import { landing, measure, sink } from '../../../src/core/puzzles/colors/rules';
import { MAX_MOVES } from '../../../src/core/search/limits';
import { Memo } from '../../../src/core/search/memo';
import { FACE_DOWN, Planes } from '../../../src/core/search/planes';
import { Position } from '../../../src/core/search/position';
import { Runner } from '../../../src/core/search/runner';

const decks = fc.array(fc.nat(FACE_DOWN - 1), { minLength: 1, maxLength: 23, size: 'max' });
const gaps = fc.nat(4);

function paint(row: Planes, colors: number[]): Planes {
  colors.forEach((color, place) => row.paint(1 << place, color));
  return row;
}

const planesOf = (colors: number[]) => paint(new Planes(colors.length), colors);

function positionOf(colors: number[]): Position {
  const position = new Position(colors.length);
  paint(position.row, colors);
  return position;
}

test('a move on bit planes is the ordinary move', () => {
  fc.assert(
    fc.property(decks, gaps, (deck, gap) => {
      const row = planesOf(deck);
      const cards = Uint8Array.from(deck);
      row.play(1, gap);
      sink(cards, landing(cards, gap));
      expect(row.colors()).toEqual([...cards]);
    }),
  );
});

test('a run on bit planes has the ordinary measures', () => {
  fc.assert(
    fc.property(decks, gaps, (deck, gap) => {
      const measures = { cycle: 0, transient: 0, firstRepeat: 0 };
      new Runner(deck.length, gap).measure(planesOf(deck), measures);
      expect(measures).toEqual(measure(deck, 1e6, gap));
    }),
  );
});

test('renaming numbers the colors by first appearance', () => {
  fc.assert(
    fc.property(decks, (deck) => {
      const position = positionOf(deck);
      const inOrder = [...new Set(deck)];
      position.rename();
      expect(position.row.colors()).toEqual(deck.map((color) => inOrder.indexOf(color)));
    }),
  );
});

test('a sixteenth color is an error', () => {
  const parent = positionOf([FACE_DOWN, ...Array(15).keys()]);
  parent.rename();
  expect(() => new Position(16).reveal(parent, 0)).toThrow(/too many colors/);
});

test('the memo tells apart positions that differ in any one bit', () => {
  const memo = new Memo(100);
  for (let place = 0; place < 23; place++) {
    for (const color of [1, 2, 4, 8]) {
      memo.claim(positionOf(Array(23).fill(0).with(place, color)), 0);
    }
  }
  expect(memo.size).toBe(23 * 4);
});

test('the memo holds the longest run whole, and refuses a longer one', () => {
  const memo = new Memo(10);
  const slot = memo.claim(new Position(5), 0);
  const longest = { cycle: MAX_MOVES, transient: MAX_MOVES - 1, firstRepeat: MAX_MOVES };
  const read = { cycle: 0, transient: 0, firstRepeat: 0 };
  memo.write(slot, longest);
  memo.read(slot, read);
  expect(read).toEqual(longest);
  expect(() => memo.write(slot, { ...longest, firstRepeat: MAX_MOVES + 1 })).toThrow(/too long/);
});
