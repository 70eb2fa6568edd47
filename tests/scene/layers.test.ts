import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sample } from '../../src/core/math';
import { layersOf } from '../../src/core/puzzles/colors/layers';
import { between } from '../../src/scene/motion';
import { areaOf } from '../../src/scene/scene';
import { fitLabel } from '../../src/scene/text';
import { PAIRS_104 } from '../support/longDecks';
import { flawsOf, PHONE, scenesOf, textsOf } from '../support/scene';

const PACK = Array.from('A23456789TJQK'.repeat(4));

const layered = (deck, size?) => scenesOf(`colors?deck=${deck.join()},&view=layers`, size);

/** The scene with just one card of each pile. */
function withoutPiles(scene) {
  const cards = new Map(scene.lists.deck.map((card) => [`${card.pose.x} ${card.pose.y}`, card]));
  return { ...scene, lists: { Deck: [...cards.values()] } };
}

const sizes = fc.record({
  width: fc.integer({ min: 280, max: 1920 }),
  height: fc.integer({ min: 144, max: 1000 }),
  em: fc.constantFrom(16, 21, 30),
});

test('at any size, each card lies on the row that names it, and nothing is covered or cut off', () => {
  const decks = fc.oneof(
    fc.shuffledSubarray(PACK, { minLength: 1 }),
    fc.array(fc.constantFrom('0', '1', '2', '3'), { minLength: 1 }),
  );
  fc.assert(
    fc.property(decks, sizes, fc.nat(), (deck, size, step) => {
      const { at, lastStep } = layered(deck, size);
      const scene = at(step % (lastStep + 1));
      expect(flawsOf(withoutPiles(scene))).toEqual([]);

      const { layers, base } = layersOf(scene.lists.deck.map(({ face }) => face.label));
      for (const [index, { face, pose }] of scene.lists.deck.entries()) {
        const row = scene.marks.findIndex(({ y, height }) => Math.abs(y - pose.y) < height / 2);
        const depth = layers.findIndex(({ color }) => color === face.label) + 1;
        expect(scene.marks[row + 1].text).toMatch(
          depth > 0 ? /^Layer$| layers$/ : base ? 'Base' : 'Unsettled',
        );
        const note = /^plays every ([\d,]+)/.exec(scene.marks[row + 2]?.text);
        if (note) expect(note[1]).toBe((2 ** depth).toLocaleString('en'));
        if (index === 0) expect(scene.marks[row].kind).toBe('lit-row');
      }
    }),
    { numRuns: Number(process.env.LAYOUT_RUNS ?? 300) },
  );
});

test('on a phone, a shuffled pack folds its layers, and its labels stay readable', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(PACK, { minLength: 52 }), (deck) => {
      const { at, lastStep } = layered(deck, PHONE);
      const cards = sample(0, lastStep, 20).flatMap((step) => at(step).lists.deck);
      expect(Math.min(...cards.map(({ face }) => fitLabel(face).size))).toBeGreaterThan(10);
    }),
    { numRuns: 20 },
  );
});

test('the rows multiply out to the cycle, folded or not', () => {
  expect(textsOf(layered(Array.from('0120323')).at(0))).toContain('A cycle of 2 × 2 × 2 = 8');
  const { at, lastStep } = layered(PAIRS_104, PHONE);
  expect(textsOf(at(0))).toContain('Not on its cycle yet');
  expect(textsOf(at(lastStep))[0]).toMatch(/layers: a cycle of 2,251,799,813,685,248$/);
});

test('the outline marks the highest card that is the last of its color, at every step', () => {
  const { at, lastStep } = layered(Array.from('0101011232'));
  for (const { lists, marks } of sample(0, lastStep, 50).map(at)) {
    const lead = lists.deck.find(({ face }, index) =>
      lists.deck.slice(index + 1).every((below) => below.face.label !== face.label),
    );
    const marked = marks.filter(({ kind, text }) => kind === 'frame' || text === 'lead');
    expect(marked.map(({ x }) => x)).toEqual([lead.pose.x, lead.pose.x]);
  }
});

test('cards that lift into layers start at the size that they had', () => {
  const [flat, rows] = [
    scenesOf('colors?deck=0120323').at(0),
    layered(Array.from('0120323')).at(0),
  ];
  const [before, lifting] = [flat, between(flat, rows, 0, rows)].map(({ lists }) => lists.deck[1]);
  expect(areaOf(lifting).width).toBeCloseTo(areaOf(before).width);
});
