import type { Command } from 'commander';
import { searchEveryDeck } from '../core/colors/search/everyDeck';
import {
  bFileFormat,
  csvFormat,
  entryFormat,
  type RowFormat,
  jsonFormat,
  tableFormat,
} from '../core/colors/search/formats';
import { searchLazily } from '../core/colors/search/lazy';
import { MAX_CARDS, METHODS } from '../core/colors/search/limits';
import { type Measure, MEASURES, SEQUENCES } from '../core/colors/search/row';
import { parseWhole } from '../core/input/number';
import { range } from '../core/math';
import { choice } from '../core/setups/param';
import { listed, plural, quoted } from '../core/words';
import { accept, BadInput } from './badInput';
import { checkMemory } from './memory';
import { print } from './output';
import { withProgressBar } from './progressBar';

const SEARCHES = { lazy: searchLazily, 'every-deck': searchEveryDeck };
const FORMATS = ['table', 'json', 'csv', 'bfile'] as const;
const SEQUENCE_CHOICES = listed(Object.values(SEQUENCES), 'or');

interface Options {
  from: string;
  method: string;
  format: string;
  sequence?: string;
}

export function addSearch(program: Command): void {
  program
    .command('search')
    .description('find the color decks with the longest cycle, transient and first repeat')
    .argument(
      '<n>',
      `the most cards: up to ${MAX_CARDS.lazy}, or ${MAX_CARDS['every-deck']} for every-deck`,
    )
    .option('--from <m>', 'the fewest cards', '1')
    .option('--method <name>', listed(METHODS, 'or'), METHODS[0])
    .option('--format <name>', listed(FORMATS, 'or'), FORMATS[0])
    .option('--sequence <id>', `${SEQUENCE_CHOICES}, for a b-file or a table of one sequence`)
    .action(search);
}

/**
 * The search blocks the event loop, so there must be no SIGINT handler: it would wait for the row
 * to end. Without one, Ctrl-C ends the process at once, and every finished row is already printed.
 */
async function search(typed: string, options: Options): Promise<void> {
  const method = accept('--method', choice(METHODS).parse(options.method));
  const last = accept('Cards', parseWhole(typed, 1, MAX_CARDS[method]));
  const first = accept('--from', parseWhole(options.from, 1, last));
  const format = chooseFormat(options, last);
  checkMemory(first, last, method);

  if (format.heading !== undefined) await print(`${format.heading}\n`);
  for (const n of range(first, last)) {
    const { row } = withProgressBar(plural(n, 'card'), (report) => SEARCHES[method](n, report));
    await print(`${format.line(row)}\n`);
  }
}

function chooseFormat(options: Options, mostCards: number): RowFormat {
  const name = accept('--format', choice(FORMATS).parse(options.format));
  if (options.sequence === undefined) {
    if (name === 'bfile') throw new BadInput(`A b-file needs --sequence ${SEQUENCE_CHOICES}.`);
    return { table: tableFormat(mostCards), json: jsonFormat, csv: csvFormat }[name];
  }
  const measure = measureOf(options.sequence);
  if (name === 'bfile') return bFileFormat(measure);
  if (name === 'table') return entryFormat(measure);
  throw new BadInput(`--sequence: The ${name} format has all three sequences. Leave it out.`);
}

function measureOf(sequence: string): Measure {
  const measure = MEASURES.find((name) => SEQUENCES[name] === sequence.trim().toUpperCase());
  if (measure) return measure;
  throw new BadInput(`--sequence: ${quoted(sequence)} is not a choice. Use ${SEQUENCE_CHOICES}.`);
}
