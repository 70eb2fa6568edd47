import { shuffler } from 'd3-array';
import { range } from '../math';
import { drawn, type Sheets } from '../puzzles/sheets';
import { listCards } from './labels';
import { placeAfter } from './pattern';
import { describeDeck } from './quiz';
import type { ThrowRun } from './run';

/** Up to this many numbered cards are shuffled. A longer list is too much to copy from a sheet. */
const MOST_SHUFFLED = 60;

export const sheets: Sheets<ThrowRun> = {
  vary({ n, labels, stacked }, random) {
    const shuffle = shuffler(random);
    return range(1, 200).map((nth) => {
      if (labels.length > 0) return { labels: shuffle([...labels]) };
      if (n > MOST_SHUFFLED) return { n: n + Math.ceil(nth / 2) * (nth % 2 ? 1 : -1) };
      // The size varies too, or the same place would win on every sheet.
      const size = drawn(random, Math.max(Math.min(n, 3), n - 2), n);
      // A stack comes out in the order of its labels, so its versions differ in which numbers they have.
      const cards = shuffle(range(1, stacked ? n + 9 : Math.max(n, 5))).slice(0, size);
      return { labels: (stacked ? cards.sort((a, b) => a - b) : cards).map(String) };
    });
  },
  start: describeDeck,
  moves: {
    heading: 'Discards',
    list: (run, steps) =>
      listCards(run, run.discarded.subarray(0, placeAfter(run.pattern, steps).discards)),
  },
};
