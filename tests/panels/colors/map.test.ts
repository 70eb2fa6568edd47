import { expect, test } from 'vitest';
import { feedingMap, wholeMap } from '../../../src/core/colors/orders';
import { basinsOf, branchesOf } from '../../../src/panels/colors/map/basins';
import { place } from '../../../src/panels/colors/map/place';
import { LAPTOP, PHONE } from '../../support/scene';

test.each([
  ...['0', '01', '011023', '0123456', '012110234'].map((deck) => [
    deck,
    wholeMap(Array.from(deck)),
  ]),
  ['a stretch of a run', feedingMap(Array.from('01112345326546'), 100, 1500)],
])('the map of %s gives each order a point of its own, inside the picture', (_, graph) => {
  for (const size of [PHONE, LAPTOP]) {
    const { points } = place(basinsOf(graph, branchesOf(graph)), size);
    const inside = points.filter(({ x, y }) => x > 0 && x < size.width && y > 0 && y < size.height);
    expect(new Set(inside.map(({ x, y }) => `${x} ${y}`)).size).toBe(graph.size);
  }
});
