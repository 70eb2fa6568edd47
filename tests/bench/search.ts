/**
 * Times the search methods side by side, in CPU time: `npm run bench:search -- [most cards]`.
 * Each figure comes from a process of its own, so that its peak memory is its own too.
 */
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { parseWhole } from '../../src/core/input/number';
import { range } from '../../src/core/math';
import { formula } from '../../src/core/search/bestKnown';
import { GAPS } from '../../src/core/puzzles/colors/gap';
import { estimatePositions } from '../../src/core/search/estimate';
import { searchEveryDeck } from '../../src/core/search/everyDeck';
import { growRows } from '../../src/core/search/grow/grow';
import { searchLazily } from '../../src/core/search/lazy';
import { MAX_CARDS } from '../../src/core/search/limits';
import type { SearchRow } from '../../src/core/search/row';
import { grouped } from '../../src/core/words';

interface Sample {
  row: SearchRow;
  positions?: number;
  seconds: number;
  peakBytes: number;
}

const FEWEST_CARDS = 10;
const MOST_FOR_EVERY_DECK = 13;
const GROWN_CARDS = 32;
/** Gaps are compared on tables of about one size, since a larger table is slower to look up. */
const COMPARED_POSITIONS = 1.2e6;
const COLUMNS = [
  'Cards',
  'Positions',
  'Lazy',
  'Peak memory',
  'Per position',
  'Every deck',
  'Ratio',
];

const SEARCHES = {
  lazy: searchLazily,
  'every-deck': searchEveryDeck,
  grow: (n: number) => ({ row: [...growRows(n)][n - 1] }),
};

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Searches again and again for a second, so that a short search is timed with warm code. */
function sample(n: number, search: (n: number) => Pick<Sample, 'row' | 'positions'>): Sample {
  const once = () => {
    const start = cpuSeconds();
    const { row, positions } = search(n);
    const seconds = cpuSeconds() - start;
    return { row, positions, seconds, peakBytes: process.resourceUsage().maxRSS * 1024 };
  };
  const first = once();
  const times = [first.seconds];
  while (times.reduce((sum, time) => sum + time) < 1) times.push(once().seconds);
  return { ...first, seconds: times.sort((a, b) => a - b)[(times.length - 1) >> 1] };
}

function sampleApart(n: number, method: keyof typeof SEARCHES, gap = 1): Sample {
  const args = [
    fileURLToPath(import.meta.url),
    '--only',
    method,
    '--cards',
    `${n}`,
    '--gap',
    `${gap}`,
  ];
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
  compareGaps();
  if (to) compareGrowing(mostCards, to);
}

function compareGaps(): void {
  const samples = GAPS.map((gap) => {
    const sizes = range(1, MAX_CARDS.lazy);
    const n = sizes.filter((size) => estimatePositions(size, gap) < COMPARED_POSITIONS).length;
    const { positions = NaN, seconds } = sampleApart(n, 'lazy', gap);
    return { gap, n, positions, seconds, cost: seconds / positions };
  });
  console.log();
  printLine(['Gap', 'Cards', 'Positions', 'Lazy', 'Per position', 'To gap 1']);
  for (const { gap, n, positions, seconds, cost } of samples) {
    const costs = [`${(cost * 1e6).toFixed(2)} µs`, (cost / samples[1].cost).toFixed(2)];
    printLine([String(gap), String(n), grouped(positions), time(seconds), ...costs]);
  }
}

function compareGrowing(exactCards: number, exactSeconds: number): void {
  const { row, seconds, peakBytes } = sampleApart(GROWN_CARDS, 'grow');
  const { transient, firstRepeat } = formula(GROWN_CARDS);
  const reached =
    row.transient.value === Number(transient) && row.firstRepeat.value === Number(firstRepeat);
  console.log(
    `\nGrowing every size up to ${GROWN_CARDS} cards takes ${time(seconds)} and ${Math.round(peakBytes / 1e6)} MB, ` +
      `which is ${(seconds / exactSeconds).toFixed(2)} times the exact search of ${exactCards}. ` +
      `Its last row ${reached ? 'matches' : 'DIFFERS FROM'} the formula.`,
  );
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, cards: { type: 'string' }, gap: { type: 'string' } },
});
const cards = parseWhole(positionals[0] ?? '20', FEWEST_CARDS, MAX_CARDS.lazy);
if (!cards.ok) {
  console.error(cards.error);
  process.exitCode = 2;
} else if (values.only) {
  const search = SEARCHES[values.only as keyof typeof SEARCHES];
  console.log(JSON.stringify(sample(Number(values.cards), (n) => search(n, Number(values.gap)))));
} else {
  compare(cards.value);
}
