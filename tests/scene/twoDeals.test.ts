import { expect, test } from 'vitest';
import { writeLink } from '../../src/core/links/link';
import { range } from '../../src/core/math';
import { replayOf } from '../../src/core/puzzles/throwing/printed';
import { solveLink } from '../support/core';
import { flawsOf, LAPTOP, PHONE, scenesOf, textsOf } from '../support/scene';

/** What a program printed for a deck, as it plays from its link. */
function replay(deck, cards) {
  const { link } = solveLink(`#/throw?${deck}`);
  const { setup, step } = replayOf(link.setup, cards);
  const text = writeLink({ ...link, setup });
  const { puzzle, run } = solveLink(text);
  const said = (at) => Object.values(puzzle.narrate(run, puzzle.frameAt(run, at))).join(' ');
  return { text, step, said };
}

const labels = (pieces) => pieces.map(({ face }) => face.label).join(' ');

// UVa 10935's sample deals 7 cards as 1, 3, 5, 7, 4, 2, and leaves 6.
test.each([
  [[1, 2, 3, 4, 5, 6, 7], 3, '1 2', 'at throw 2: yours has 2, and the right one has 3.'],
  [[0, 2, 4, 6, 3, 1, 5], 1, '0', 'at throw 1: yours has 0, and the right one has 1.'],
  [[1, 3, 3, 2.5], 5, '1 3 3', 'at throw 3: yours has 3, and the right one has 5.'],
  [[1, 2.5], 3, '1 ?', 'at throw 2: yours has ?, and the right one has 3.'],
  [[1, 3, 5], 7, '1 3 5', 'Your deal ends after 3 of the 7 cards.'],
  [[1, 3, 5, 7, 4, 2], 11, '1 3 5 7 4 2', 'Your deal ends after 6 of the 7 cards.'],
  [[1, 3, 5, 7, 4, 2, 6, 6], 11, '1 3 5 7 4 2 6 6', 'goes on after the last card, with 6.'],
  [[4], 11, '4', 'Card 6 remains. Your deal leaves 4 instead.'],
])('%j first differs at step %i', (cards, step, shown, sentence) => {
  const played = replay('n=7', cards);
  expect(played.step).toBe(step);
  expect(played.said(step)).toContain(sentence);
  expect(played.said(step - 1)).not.toMatch(/deal/);
  const { at } = scenesOf(played.text);
  expect(labels(at(step).lists.ownDeal)).toBe(shown);
  expect(textsOf(at(step)).filter((text) => text === '×')).toHaveLength(1);
  expect(textsOf(at(step - 1))).not.toContain('×');
  for (const size of [LAPTOP, PHONE])
    expect(range(0, 11).flatMap((at) => flawsOf(scenesOf(played.text, size).at(at)))).toEqual([]);
});

test('a long deal keeps the cards around the first wrong one, and claims nothing of the rest', () => {
  const cards = range(1, 100_000).with(49_999, 7);
  const { text, step, said } = replay('n=100000&pattern=D', cards);
  expect(text.length).toBeLessThan(1_500);
  expect(said(step)).toContain('at throw 50,000: yours has 7, and the right one has 50000.');
  const { at, lastStep } = scenesOf(text, PHONE);
  expect(labels(at(step).lists.ownDeal)).toMatch(/49999 7$/);
  expect(at(lastStep).lists.ownDeal).toEqual([]);
  expect(textsOf(at(lastStep))).not.toContain('×');
});

test('a right deal has no mark, and no card shows before it is out', () => {
  const { text, step, said } = replay('n=7', [1, 3, 5, 7, 4, 2, 6]);
  expect(said(step)).not.toMatch(/deal/);
  expect(textsOf(scenesOf(text).at(step))).not.toContain('×');
  expect(labels(scenesOf(text).at(step - 1).lists.ownDeal)).toBe('1 3 5 7 4');
  expect(scenesOf(text, LAPTOP, { asksMoves: true }).at(3).lists.ownDeal).toBeUndefined();
});
