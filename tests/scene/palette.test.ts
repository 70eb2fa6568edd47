import {
  clampRgb,
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  rgb,
  wcagContrast,
} from 'culori';
import { expect, test } from 'vitest';
import { range } from '../../src/core/math';
import { paintsFor } from '../../src/scene/palette';

const INK = '#1f2a2e';
const NAMES = 'red orange gold yellow green blue purple cyan pink brown gray white black'.split(
  ' ',
);
const difference = differenceCiede2000();

// A CIEDE2000 difference of 2 is only just seen, and one of 10 is plain at a glance.
test.each([
  ['full color vision', (color) => color, 20],
  ['protanopia', filterDeficiencyProt(), 10],
  ['deuteranopia', filterDeficiencyDeuter(), 10],
  ['tritanopia', filterDeficiencyTrit(), 10],
])('with %s, the 13 ranks of a pack look different, as do red, green and blue', (_, see, least) => {
  for (const labels of [
    Array.from('A23456789TJQK'),
    range(0, 12).map(String),
    ['red', 'green', 'blue'],
  ]) {
    const seen = [...paintsFor(labels)].map(([label, { background }]) => ({
      label,
      color: clampRgb(see(rgb(background))),
    }));
    const alike = seen.flatMap((a, index) =>
      seen
        .slice(index + 1)
        .filter((b) => difference(a.color, b.color) < least)
        .map((b) => `${a.label} and ${b.label}`),
    );
    expect(alike).toEqual([]);
  }
});

test('every label is legible on its paint', () => {
  const paints = [...paintsFor([...range(0, 103).map(String), ...NAMES]).values()];
  expect(
    paints.filter(({ background, color = INK }) => wcagContrast(background, color) < 4.5),
  ).toEqual([]);
});

test('no two labels share a paint, even when both have a claim to it', () => {
  const labels = ['1', 'blue', '🔵', 'gray', 'grey', 'x'];
  const paints = paintsFor(labels);
  expect(new Set([...paints.values()].map(({ background }) => background)).size).toBe(6);
  expect(paints.get('blue')).toEqual(paintsFor(['blue']).get('blue'));
  expect(paintsFor(labels.toReversed())).toEqual(paints);
});
