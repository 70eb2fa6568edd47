import { expect, test } from 'vitest';
import { between, withDragged } from '../../src/scene/motion';
import { pieceIn, piecesOf } from '../../src/scene/scene';
import { PHONE, scenesOf } from '../support/scene';

const poseIn = (scene, id) => pieceIn(scene, id).pose;
const places = (scene) =>
  Object.fromEntries(
    piecesOf(scene)
      .filter(({ pose }) => pose.opacity !== 0)
      .map(({ id, pose }) => [id, [pose.x, pose.y].map((value) => value.toFixed(3))]),
  );

test.each(['throw', 'throw?n=1000', 'count?players=99', 'colors?deck=012110234'])(
  '%s: a flight starts and ends on its scenes, and going back retraces it',
  (link) => {
    for (const size of [undefined, PHONE]) {
      const { at } = scenesOf(link, size);
      for (let step = 0; step < 16; step++) {
        const [from, to] = [at(step), at(step + 1)];
        expect(places(between(from, to, 0))).toEqual(places(from));
        expect(between(from, to, 1)).toBe(to);
        expect(places(between(to, from, 0.7, from))).toEqual(places(between(from, to, 0.3)));
      }
    }
  },
);

test('until a card lands, the marks and the looks are those of its move', () => {
  const { at } = scenesOf('throw');
  const midway = between(at(0), at(1), 0.99);
  expect(midway.marks).toEqual(at(0).marks);
  expect(pieceIn(midway, '1').face.look).toBe('lifted');
  expect(pieceIn(midway, '2').face.look).toBeUndefined();
});

test('a card that goes under flies clear of its row', () => {
  const { at } = scenesOf('throw');
  const midway = between(at(1), at(2), 0.5);
  expect(poseIn(midway, '6').y - poseIn(midway, '2').y).toBeGreaterThan(
    pieceIn(midway, '2').face.height,
  );
});

test('a card that leaves the picture fades into the gap', () => {
  const { at } = scenesOf('throw?n=1000');
  const [from, to] = [at(1), at(2)];
  const gone = from.lists.deck.find(({ id }) => !pieceIn(to, id));
  const fading = pieceIn(between(from, to, 0.5), gone.id);
  expect(fading).toMatchObject({ leaving: true, pose: { opacity: expect.closeTo(0.5) } });
  expect(fading.pose.x).toBeLessThan(gone.pose.x);
});

test('a flight that cuts in, or follows a drag, starts from where the cards are', () => {
  const { at } = scenesOf('throw');
  for (const start of [between(at(0), at(1), 0.4), withDragged(at(1), '2', { x: 300, y: -20 })])
    expect(places(between(start, at(2), 0, at(1)))).toEqual(places(start));
});
