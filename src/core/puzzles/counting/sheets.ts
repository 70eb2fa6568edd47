import { shuffler } from 'd3-array';
import { range } from '../../math';
import { randomInt, type Sheets } from '../sheets';
import { levels } from './levels';
import type { CountRun } from './run';

export const sheets: Sheets<CountRun> = {
  vary({ players, to, reverse, skip, names }, random) {
    const near = (value: number, least: number): number =>
      randomInt(random, Math.max(least, value - 2), Math.max(least, value) + 2);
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
  answer(setup) {
    const seat = levels.find(setup).answer;
    return setup.names[seat - 1] ?? seat;
  },
};
