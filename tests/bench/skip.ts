/** Times skipping beside plain play, and then on 104 cards: `npm run bench:skip`. */
import { cpus } from 'node:os';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { sample } from '../../src/core/math';
import { mapMeasures, measure } from '../../src/core/puzzles/colors/rules';
import { frameAt, solve } from '../../src/core/puzzles/colors/run';
import { grouped } from '../../src/core/words';
import { CASES, pairs } from '../support/longDecks';

const REPEATS = 5;
const FRAMES = 20;
const SHUFFLES = 200;

function timed<T>(work: () => T): { result: T; ms: number } {
  const start = performance.now();
  return { result: work(), ms: performance.now() - start };
}

const median = (work: () => unknown) =>
  Array.from({ length: REPEATS }, () => timed(work).ms).sort((a, b) => a - b)[REPEATS >> 1];

const time = (ms: number) => (ms < 1000 ? `${ms.toFixed(2)} ms` : `${(ms / 1000).toFixed(1)} s`);
const printLine = (...cells: string[]) =>
  console.log(cells.map((cell) => cell.padStart(24)).join(''));

function besidePlainPlay(count: number): void {
  const deck = pairs(count);
  const plain = timed(() => measure(deck.map(Number), Infinity));
  const { measures } = solve({ deck, gap: 1 });
  if (!isDeepStrictEqual(plain.result, mapMeasures(measures, Number)))
    throw new Error(`Skipping and plain play disagree on ${count} cards.`);
  const skipping = median(() => solve({ deck, gap: 1 }));
  const ratio = `${grouped(Math.round(plain.ms / skipping))}×`;
  printLine(`${count}`, grouped(measures.firstRepeat), time(plain.ms), time(skipping), ratio);
}

/** Each frame is asked of a fresh copy of the run, so that it is skipped to from the start. */
function slowest(name: string, decks: string[][]): void {
  const measuring = decks.map((deck) => median(() => solve({ deck, gap: 1 })));
  const frames = decks.flatMap((deck) => {
    const run = solve({ deck, gap: 1 });
    return sample(1, run.lastStep, FRAMES).map((step) => median(() => frameAt({ ...run }, step)));
  });
  printLine(name, time(Math.max(...measuring)), time(Math.max(...frames)));
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}\n`);
printLine('Cards in pairs', 'First repeat', 'Plain play', 'Skipping', 'Ratio');
for (const count of [20, 36, 52]) besidePlainPlay(count);

console.log();
printLine('Decks', 'Slowest to measure', 'Slowest frame');
for (const { name, deck } of CASES) if (deck.length === 104) slowest(name, [deck]);
const shuffles = fc.integer({ min: 2, max: 8 }).chain((each) =>
  fc.shuffledSubarray(
    Array.from({ length: 104 }, (_, card) => String(Math.floor(card / each))),
    { minLength: 104 },
  ),
);
slowest(`${SHUFFLES} shuffles of 104`, fc.sample(shuffles, { seed: 360360, numRuns: SHUFFLES }));
