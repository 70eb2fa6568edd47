import type { Command } from 'commander';
import { parseWhole } from '../core/input/number';
import { range } from '../core/math';
import { t } from '../core/messages/t';
import { searchEveryDeck } from '../core/search/everyDeck';
import {
  bFileFormat,
  csvFormat,
  entryFormat,
  grownFormats,
  type RowFormat,
  jsonFormat,
  tableFormat,
} from '../core/search/formats';
import { growRows, MOST_GROWN } from '../core/search/grow/grow';
import { searchLazily } from '../core/search/lazy';
import { MAX_CARDS, type Method, METHODS } from '../core/search/limits';
import { type Measure, MEASURES, type SearchRow, SEQUENCES } from '../core/search/row';
import { choice } from '../core/setups/param';
import { listed, quoted } from '../core/words';
import { accept, BadInput } from './badInput';
import { checkMemory } from './memory';
import { print } from './output';
import { withProgressBar } from './progressBar';

const SEARCHES = { lazy: searchLazily, 'every-deck': searchEveryDeck };
const ALL_METHODS = [...METHODS, 'grow'] as const;
const MOST_CARDS = { ...MAX_CARDS, grow: MOST_GROWN };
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
      `the most cards: up to ${MOST_CARDS.lazy}, or ${MOST_CARDS['every-deck']} for every-deck, or ${MOST_CARDS.grow} for grow`,
    )
    .option('--from <m>', 'the fewest cards', '1')
    .option(
      '--method <name>',
      `${listed(ALL_METHODS, 'or')}, which gives only lower bounds`,
      METHODS[0],
    )
    .option('--format <name>', listed(FORMATS, 'or'), FORMATS[0])
    .option('--sequence <id>', `${SEQUENCE_CHOICES}, for a b-file or a table of one sequence`)
    .action(search);
}

/**
 * The search blocks the event loop, so there must be no SIGINT handler: it would wait for the row
 * to end. Without one, Ctrl-C ends the process at once, and every finished row is already printed.
 */
async function search(typed: string, options: Options): Promise<void> {
  const method = accept('--method', choice(ALL_METHODS).parse(options.method));
  const last = accept('Cards', parseWhole(typed, 1, MOST_CARDS[method]));
  const first = accept('--from', parseWhole(options.from, 1, last));
  const format = chooseFormat(options, last, method === 'grow');
  if (method !== 'grow') checkMemory(first, last, method);

  if (format.heading !== undefined) await print(`${format.heading}\n`);
  for (const row of method === 'grow' ? growRows(last) : exactRows(first, last, method)) {
    if (row.n >= first) await print(`${format.line(row)}\n`);
  }
}

function* exactRows(first: number, last: number, method: Method): Generator<SearchRow> {
  for (const n of range(first, last)) {
    const label = t('{n, plural, one {# card} other {# cards}}', { n });
    yield withProgressBar(label, (report) => SEARCHES[method](n, report)).row;
  }
}

function chooseFormat(options: Options, mostCards: number, grown: boolean): RowFormat {
  const name = accept('--format', choice(FORMATS).parse(options.format));
  if (name === 'bfile' && grown)
    throw new BadInput('--format: A b-file is for proved terms, and grow gives only lower bounds.');
  const measure = options.sequence === undefined ? undefined : measureOf(options.sequence);
  if (name === 'bfile') {
    if (!measure) throw new BadInput(`A b-file needs --sequence ${SEQUENCE_CHOICES}.`);
    return bFileFormat(measure);
  }
  if (name === 'table') {
    const table = measure ? entryFormat(measure) : tableFormat(mostCards);
    return grown ? grownFormats.table(table) : table;
  }
  if (measure)
    throw new BadInput(`--sequence: The ${name} format has all three sequences. Leave it out.`);
  return grown ? grownFormats[name] : { json: jsonFormat, csv: csvFormat }[name];
}

function measureOf(sequence: string): Measure {
  const measure = MEASURES.find((name) => SEQUENCES[name] === sequence.trim().toUpperCase());
  if (measure) return measure;
  throw new BadInput(`--sequence: ${quoted(sequence)} is not a choice. Use ${SEQUENCE_CHOICES}.`);
}
