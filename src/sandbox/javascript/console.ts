import { format, inspect } from 'node-inspect-extracted';
import type { Channel } from '../recorder';
import type { Tracer } from './tracer';

/** The lines of `console.table`, drawn as Node 22 draws them. */
function tableOf(data: object): string[] {
  const rows = Object.entries(data).map(([index, row]): [string, Record<string, unknown>] => [
    index,
    typeof row === 'object' && row ? row : { Values: row },
  ]);
  const keys = [...new Set(rows.flatMap(([, row]) => Object.keys(row)))];
  const cells = [
    ['(index)', ...keys],
    ...rows.map(([index, row]) => [
      index,
      ...keys.map((key) => (key in row ? inspect(row[key]) : '')),
    ]),
  ];
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => row[column].length)));
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [head, ...body] = cells.map(
    (row) => `│ ${row.map((cell, column) => cell.padEnd(widths[column])).join(' │ ')} │`,
  );
  return [rule('┌┬┐'), head, rule('├┼┤'), ...body, rule('└┴┘')];
}

export function createConsole({
  write,
}: Tracer): Record<'log', () => void> & Record<string, unknown> {
  const printer =
    (channel: Channel) =>
    (...values: unknown[]) =>
      write(channel, `${format(...values)}\n`);
  const [log, error] = [printer('output'), printer('error')];
  const starts = new Map<string, number>();
  return {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    trace: error,
    dir: (value: unknown, options?: object) => log(inspect(value, options)),
    table: (data: unknown) =>
      log(typeof data === 'object' && data ? tableOf(data).join('\n') : data),
    assert: (holds: unknown, ...values: unknown[]) =>
      holds || error(['Assertion failed', format(...values)].filter(Boolean).join(': ')),
    time: (label = 'default') => void starts.set(label, performance.now()),
    timeEnd: (label = 'default') =>
      log(`${label}: ${(performance.now() - (starts.get(label) ?? NaN)).toFixed(3)}ms`),
    clear() {},
  };
}
