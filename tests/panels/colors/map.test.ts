import { expect, test } from 'vitest';
import { range } from '../../../src/core/math';
import { partialMap, wholeMap } from '../../../src/core/puzzles/colors/orders';
import { basinsOf, branchesOf, coiledBasin } from '../../../src/panels/colors/map/basins';
import { place } from '../../../src/panels/colors/map/place';
import { LAPTOP, PHONE } from '../../support/scene';

test.each([
  ...['0', '01', '011023', '0123456', '012110234'].map((deck) => [
    deck,
    wholeMap({ deck: Array.from(deck), gap: 1 }),
  ]),
  ...[0, 2, 4].map((gap) => [`a gap of ${gap}`, wholeMap({ deck: Array.from('0111223'), gap })]),
  ['a stretch of a run', partialMap({ deck: Array.from('01112345326546'), gap: 1 }, 100, 1500)],
])('the map of %s gives each order a point of its own, inside the picture', (_, graph) => {
  for (const size of [PHONE, LAPTOP]) {
    const { points } = place(basinsOf(graph, branchesOf(graph)), size);
    const inside = points.filter(({ x, y }) => x > 0 && x < size.width && y > 0 && y < size.height);
    expect(new Set(inside.map(({ x, y }) => `${x} ${y}`)).size).toBe(graph.size);
  }
});

test.each([100, 318])('a long run is coiled with each order once, when %i moves show', (moves) => {
  const graph = partialMap({ deck: Array.from('01112345326546'), gap: 1 }, moves, 1000);
  const { orders, points } = coiledBasin(graph, branchesOf(graph), range(0, Math.min(moves, 253)));
  expect(orders.toSorted((a, b) => a - b)).toEqual(range(0, 999));
  expect(new Set(points.map(({ x, y }) => `${x} ${y}`)).size).toBe(1000);
});
