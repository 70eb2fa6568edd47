import { shuffler } from 'd3-array';
import { range } from '../math';
import { drawn, type Sheets } from '../puzzles/sheets';
import { plural } from '../words';
import type { CountRun } from './run';

export const sheets: Sheets<CountRun> = {
  vary({ players, to, reverse, skip, names }, random) {
    const near = (value: number, least: number): number =>
      drawn(random, Math.max(least, value - 2), Math.max(least, value) + 2);
    return range(1, 400)
      .map(() => ({
        ...(names.length === 0
          ? { players: near(players, 3) }
          : { names: shuffler(random)([...names]) }),
        to: near(to, 3),
        reverse: reverse && near(reverse, 3),
        skip: skip && near(skip, 3),
      }))
      .filter((change) => change.reverse !== change.skip || reverse === skip);
  },
  start: ({ setup: { players, to, reverse, skip, names } }) =>
    [
      names.length > 0 ? `Clockwise: ${names.join(', ')}.` : `${plural(players, 'player')}.`,
      `Count to ${to}${reverse ? `, reverse on ${reverse}` : ''}${skip ? `, skip on ${skip}` : ''}.`,
    ].join(' '),
  moves: {
    heading: 'Seats that speak',
    list: ({ speakers }, steps) => speakers.subarray(0, steps).join(', '),
  },
};
