import { shuffler } from 'd3-array';
import { range } from '../../math';
import { t } from '../../messages/t';
import { randomInt, type Sheets } from '../sheets';
import { levels } from './levels';
import { howToCount } from './quiz';
import type { CountRun } from './run';

const GOAL = 100;
const COUNTS = [8, 12, 16, 23, 50, GOAL];
const CIRCLES = [6, 7, 13, 4, 9];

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
  discovery: (setup) => ({
    task: [
      howToCount(),
      t(
        'For each row, sit in a circle, or lay out a card for each player. Guess who says the last number. Then count, and write down their seat.',
      ),
    ],
    pictured: { ...setup, names: [], to: GOAL, mistake: 'none' },
    setups: [
      ...COUNTS.map((to) => ({ ...setup, to })),
      ...CIRCLES.filter((players) => players !== setup.players)
        .slice(0, 4)
        .map((players) => ({ ...setup, players, names: [], to: GOAL })),
    ],
  }),
};
