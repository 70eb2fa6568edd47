import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaOf } from '../../src/scene/scene';
import { flawsOf, scenesOf } from '../support/scene';

const sizes = fc.record({
  width: fc.integer({ min: 280, max: 1920 }),
  height: fc.integer({ min: 144, max: 1000 }),
  em: fc.constantFrom(16, 21, 30),
});

const decks = fc.constantFrom(8, 104).chain((maxLength) =>
  fc.array(fc.constantFrom('0', '1', '2', 'ultramarine'), {
    minLength: 1,
    maxLength,
    size: 'max',
  }),
);

test('at any size, brackets lie under just the head, and nothing is covered or cut off', () => {
  fc.assert(
    fc.property(decks, sizes, fc.nat(), (deck, size, step) => {
      const { at, lastStep } = scenesOf(`colors?deck=${deck.join()},`, size, { view: 'layers' });
      const scene = at(step % (lastStep + 1));
      expect(flawsOf(scene)).toEqual([]);

      const cards = scene.lists.Deck;
      const labels = cards.map(({ face }) => face.label);
      const head = labels.findIndex((label, index) => labels.lastIndexOf(label) === index);
      const brackets = scene.marks.filter(({ kind }) => kind === 'bracket');
      const marked = cards.map((card) => {
        const bracket = brackets[card.row];
        return bracket !== undefined && Math.abs(areaOf(card).x - bracket.x) < bracket.width / 2;
      });
      expect(marked).toEqual(cards.map((_, index) => index <= head));
    }),
    { numRuns: Number(process.env.LAYOUT_RUNS ?? 500) },
  );
});
