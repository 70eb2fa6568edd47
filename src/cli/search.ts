import type { Command } from 'commander';
import { parseWhole } from '../core/input/number';
import { range } from '../core/math';
import { t } from '../core/messages/t';
import { gapParam, OEIS_GAP } from '../core/puzzles/colors/gap';
import { mostCards } from '../core/search/estimate';
import { searchEveryDeck } from '../core/search/everyDeck';
import {
  bFileFormat,
  csvFormat,
  entryFormat,
  jsonFormat,
  moveComment,
  type RowFormat,
  tableFormat,
  withColumn,
} from '../core/search/formats';
import { growRows, MOST_GROWN } from '../core/search/grow/grow';
import { searchLazily } from '../core/search/lazy';
import { MAX_CARDS, type Method, METHODS } from '../core/search/limits';
import {
  type Measure,
  MEASURE_WORDS,
  MEASURES,
  type SearchRow,
  SEQUENCES,
} from '../core/search/row';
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
const LOWER_BOUNDS =
  '# Lower bounds, found by growing decks. They are not proved to be the most.\n';

/** What `--sequence` calls the measures. Only the OEIS's own move has A-numbers. */
const sequenceChoices = (gap: number): string =>
  listed(Object.values(gap === OEIS_GAP ? SEQUENCES : MEASURE_WORDS), 'or');

interface Options {
  from: string;
  gap: string;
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
      `the most cards: up to ${MOST_CARDS.lazy}, or ${MOST_CARDS['every-deck']} for every-deck, or ${MOST_CARDS.grow} for grow; fewer at gaps past 1`,
    )
    .option('--from <m>', 'the fewest cards', '1')
    .option('--gap <g>', 'the cards jumped after the last match: 0 to 4', String(OEIS_GAP))
    .option(
      '--method <name>',
      `${listed(ALL_METHODS, 'or')}, which gives only lower bounds`,
      METHODS[0],
    )
    .option('--format <name>', listed(FORMATS, 'or'), FORMATS[0])
    .option(
      '--sequence <id>',
      `for a b-file or a table of one sequence: ${sequenceChoices(OEIS_GAP)}, or at any gap ${sequenceChoices(0)}`,
    )
    .action(search);
}

/**
 * The search blocks the event loop, so there must be no SIGINT handler: it would wait for the row
 * to end. Without one, Ctrl-C ends the process at once, and every finished row is already printed.
 */
async function search(typed: string, options: Options): Promise<void> {
  const method = accept('--method', choice(ALL_METHODS).parse(options.method));
  const gap = accept('--gap', gapParam.parse(options.gap));
  const grown = method === 'grow';
  if (grown && gap !== OEIS_GAP)
    throw new BadInput('--method: grow builds decks from layers, which only a gap of 1 has.');
  const most = method === 'lazy' ? mostCards(gap, MOST_CARDS.lazy) : MOST_CARDS[method];
  const last = accept('Cards', parseWhole(typed, 1, most));
  const first = accept('--from', parseWhole(options.from, 1, last));
  const { comment = '', format } = chooseFormat(options, last, gap, grown);
  if (method === 'lazy') checkMemory(first, last, gap);

  await print(comment + (format.heading === undefined ? '' : `${format.heading}\n`));
  for (const row of grown ? growRows(last) : exactRows(first, last, gap, method)) {
    if (row.n >= first) await print(`${format.line(row)}\n`);
  }
}

function* exactRows(
  first: number,
  last: number,
  gap: number,
  method: Method,
): Generator<SearchRow> {
  for (const n of range(first, last)) {
    const label = t('{n, plural, one {# card} other {# cards}}', { n });
    yield withProgressBar(label, (report) => SEARCHES[method](n, gap, report)).row;
  }
}

/** Every format says if its rows were grown, or are for another gap than 1. */
function chooseFormat(
  options: Options,
  last: number,
  gap: number,
  grown: boolean,
): { comment?: string; format: RowFormat } {
  const name = accept('--format', choice(FORMATS).parse(options.format));
  if (name === 'bfile' && grown)
    throw new BadInput('--format: A b-file is for proved terms, and grow gives only lower bounds.');
  const measure = options.sequence === undefined ? undefined : measureOf(options.sequence, gap);
  const comment = grown ? LOWER_BOUNDS : moveComment(gap);
  if (name === 'bfile') {
    if (!measure) throw new BadInput(`A b-file needs --sequence ${sequenceChoices(gap)}.`);
    return { comment, format: bFileFormat(measure) };
  }
  if (name === 'table')
    return { comment, format: measure ? entryFormat(measure) : tableFormat(last) };
  if (measure)
    throw new BadInput(`--sequence: The ${name} format has all three sequences. Leave it out.`);
  if (name === 'csv')
    return { format: grown ? withColumn(csvFormat(gap), 'source', () => 'grown') : csvFormat(gap) };
  const grownJson: RowFormat = { line: (row) => JSON.stringify({ ...row, source: 'grown' }) };
  return { format: grown ? grownJson : jsonFormat };
}

function measureOf(sequence: string, gap: number): Measure {
  const typed = sequence.trim();
  const numbered = MEASURES.find((name) => SEQUENCES[name] === typed.toUpperCase());
  const measure = numbered ?? MEASURES.find((name) => MEASURE_WORDS[name] === typed.toLowerCase());
  const advice = `Use ${sequenceChoices(gap)}.`;
  if (!measure) throw new BadInput(`--sequence: ${quoted(sequence)} is not a choice. ${advice}`);
  if (numbered && gap !== OEIS_GAP)
    throw new BadInput(`--sequence: ${SEQUENCES[numbered]} is for a gap of 1. ${advice}`);
  return measure;
}
