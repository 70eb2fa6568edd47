/**
 * Times both search methods side by side: `npm run bench:search -- [most cards]`.
 * Each figure comes from a process of its own, so that its peak memory is its own too.
 */
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { searchEveryDeck } from '../../src/core/colors/search/everyDeck';
import { searchLazily } from '../../src/core/colors/search/lazy';
import { MAX_CARDS } from '../../src/core/colors/search/limits';
import type { SearchRow } from '../../src/core/colors/search/row';
import { parseWhole } from '../../src/core/input/number';
import { range } from '../../src/core/math';
import { grouped } from '../../src/core/words';

interface Sample {
  row: SearchRow;
  positions?: number;
  seconds: number;
  peakBytes: number;
}

const FEWEST_CARDS = 10;
const MOST_FOR_EVERY_DECK = 13;
const COLUMNS = [
  'Cards',
  'Positions',
  'Lazy',
  'Peak memory',
  'Per position',
  'Every deck',
  'Ratio',
];

/** Searches again and again for a second, so that a short search is timed with warm code. */
function sample(n: number, search: (n: number) => Pick<Sample, 'row' | 'positions'>): Sample {
  const once = () => {
    const start = performance.now();
    const { row, positions } = search(n);
    const seconds = (performance.now() - start) / 1000;
    return { row, positions, seconds, peakBytes: process.resourceUsage().maxRSS * 1024 };
  };
  const first = once();
  const times = [first.seconds];
  while (times.reduce((sum, time) => sum + time) < 1) times.push(once().seconds);
  return { ...first, seconds: times.sort((a, b) => a - b)[(times.length - 1) >> 1] };
}

function sampleApart(n: number, method: string): Sample {
  const args = [fileURLToPath(import.meta.url), String(n), '--only', method];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

const printLine = (cells: string[]) =>
  console.log(
    cells
      .map((cell) => cell.padStart(13))
      .join('')
      .trimEnd(),
  );
const time = (seconds: number) => `${seconds.toFixed(seconds < 1 ? 3 : 1)} s`;

function compare(mostCards: number): void {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}\n`);
  printLine(COLUMNS);
  const seconds = new Map<number, number>();
  for (const n of range(FEWEST_CARDS, mostCards)) {
    const { positions = NaN, ...lazy } = sampleApart(n, 'lazy');
    const every = n <= MOST_FOR_EVERY_DECK ? sampleApart(n, 'every-deck') : undefined;
    if (every && !isDeepStrictEqual(every.row, lazy.row)) {
      throw new Error(`The two methods disagree on ${n} cards.`);
    }
    seconds.set(n, lazy.seconds);
    printLine([
      String(n),
      grouped(positions),
      time(lazy.seconds),
      `${grouped(Math.round(lazy.peakBytes / 1e6))} MB`,
      `${grouped(Math.round(lazy.peakBytes / positions))} B`,
      ...(every ? [time(every.seconds), `${Math.round(every.seconds / lazy.seconds)}×`] : []),
    ]);
  }

  const [from, to] = [seconds.get(16), seconds.get(mostCards)];
  if (from && to && mostCards > 16) {
    const growth = (to / from) ** (1 / (mostCards - 16));
    console.log(`\nFrom 16 to ${mostCards} cards, time grows ${growth.toFixed(2)}-fold per card.`);
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' } },
});
const cards = parseWhole(positionals[0] ?? '20', FEWEST_CARDS, MAX_CARDS.lazy);
if (!cards.ok) {
  console.error(cards.error);
  process.exitCode = 2;
} else if (values.only) {
  const search = values.only === 'lazy' ? searchLazily : searchEveryDeck;
  console.log(JSON.stringify(sample(cards.value, search)));
} else {
  compare(cards.value);
}
