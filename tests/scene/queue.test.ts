import { least } from 'd3-array';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/math';
import { formatPattern } from '../../src/core/puzzles/throwing/pattern';
import { frameAt } from '../../src/core/puzzles/throwing/run';
import { pieceIn } from '../../src/scene/scene';
import { patterns, runOf } from '../support/core';
import { flawsOf, LAPTOP, PHONE, scenesOf, textsOf } from '../support/scene';

const EMBED = { width: 480, height: 200, em: 16 };
const SIZES = [PHONE, LAPTOP, EMBED];

const spotOf = ({ pose: { x, y } }) => [x, y];
const labelsOf = (pieces) => pieces.map(({ face }) => face.label);
const markedOf = (pieces) => labelsOf(pieces.filter(({ face }) => face.look));

/** Checks any move of any deck, with the scenes before and after it. */
function forAnyMove(check) {
  const counts = fc.integer({ min: 2, max: 70 });
  fc.assert(
    fc.property(counts, patterns, fc.constantFrom(...SIZES), fc.nat(), (n, pattern, size, seed) => {
      const link = `throw?n=${n}&pattern=${formatPattern(pattern)}&view=queue`;
      const { at, lastStep } = scenesOf(link, size);
      const step = seed % lastStep;
      check(at(step), at(step + 1), frameAt(runOf(link), step + 1), n);
    }),
    { numRuns: 500 },
  );
}

test('in the array, every other card moves up exactly one slot', () => {
  forAnyMove((before, after) => {
    const slots = before.marks.filter(({ kind }) => kind === 'cell' || kind === 'tile');
    const slotOf = ({ pose }) => slots.findIndex(({ x, y }) => x === pose.x && y === pose.y);
    for (const piece of before.lists.deck.slice(1)) {
      const moved = pieceIn(after, piece.id);
      if (moved) expect(slotOf(moved)).toBe(slotOf(piece) - 1);
    }
  });
});

test('in the ring, only the card that is put under moves, and only it is marked', () => {
  forAnyMove((before, after, { made }) => {
    for (const piece of before.lists.buffer.slice(1))
      expect(spotOf(pieceIn(after, piece.id) ?? piece)).toEqual(spotOf(piece));
    const written = made.letter === 'U' ? [String(made.card)] : [];
    expect(markedOf(after.lists.buffer)).toEqual(written);
  });
});

test('each memory accounts for all of its slots', () => {
  forAnyMove((_before, after, { deck }, n) => {
    const texts = textsOf(after);
    const counted = (word) =>
      texts.reduce((sum, text, at) => sum + (text === word ? Number(texts[at - 1]) : 0), 0);
    const cards = after.lists.deck.length + after.lists.buffer.length;
    const cells = after.marks.filter(({ kind }) => kind === 'cell').length;
    expect(cards + counted('more')).toBe(2 * deck.length);
    expect(cells + counted('more') + counted('empty')).toBe(2 * n);
  });
});

test.each([PHONE, LAPTOP])(
  'at $width by $height, six cards lie by the indices of a real queue',
  (size) => {
    const { at, lastStep } = scenesOf('throw?n=6&view=queue', size);
    const [array, ring] = [range(1, 6), range(1, 6)];
    let [head, tail] = [0, 0];
    for (let step = 0; step <= lastStep; step++) {
      const scene = at(step);
      const indices = scene.marks.filter(({ text }) => /^\[\d\]$/.test(text));
      const indexBy = ({ pose }, marks) =>
        marks.indexOf(least(marks, ({ x, y }) => Math.hypot(x - pose.x, y - pose.y)));
      for (const card of scene.lists.deck)
        expect(String(array[indexBy(card, indices.slice(0, 6))])).toBe(card.face.label);
      for (const card of scene.lists.buffer)
        expect(String(ring[indexBy(card, indices.slice(6))])).toBe(card.face.label);
      expect(textsOf(scene)).toEqual(expect.arrayContaining([`head = ${head}`, `tail = ${tail}`]));

      const card = array.shift();
      head = (head + 1) % 6;
      if (step % 2 === 0) continue;
      array.push(card);
      ring[tail] = card;
      tail = (tail + 1) % 6;
    }
  },
);

test.each(SIZES)('at $width by $height, ten cards all show, and a million fit', (size) => {
  const { lists } = scenesOf('throw?view=queue', size).at(0);
  expect([lists.deck.length, lists.buffer.length]).toEqual([10, 10]);
  const { at, lastStep } = scenesOf('throw?n=1000000&view=queue', size);
  for (const step of [0, 2, 999_999, lastStep]) expect(flawsOf(at(step))).toEqual([]);
});
