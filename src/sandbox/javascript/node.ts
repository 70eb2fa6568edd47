import { format, inspect } from 'node-inspect-extracted';
import type { EventLoop } from './eventLoop';
import { createInterface, createStream, fileContents, type InputSource } from './input';
import type { Tracer } from './tracer';

type Printer = (...values: unknown[]) => void;

function createConsole(write: Tracer['write']): Record<string, Printer> {
  const log: Printer = (...values) => write('output', `${format(...values)}\n`);
  const error: Printer = (...values) => write('error', `${format(...values)}\n`);
  const cellsOf = (row: unknown): unknown[] =>
    typeof row === 'object' && row ? Object.values(row) : [row];
  const table: Printer = (rows) => {
    for (const [key, row] of Object.entries(rows ?? {})) log(key, ...cellsOf(row));
  };
  // A judge sees only the standard output.
  const unseen = ['assert', 'clear', 'time', 'timeEnd', 'trace'];
  const silent = Object.fromEntries(unseen.map((name) => [name, () => {}]));
  return { ...silent, error, warn: error, log, info: log, debug: log, dir: log, table };
}

function createFs(source: InputSource): object {
  const { read, print, loop } = source;
  const write = (_file: unknown, text: unknown): void => print(String(text));
  return {
    existsSync: () => true,
    readFileSync: (_file: unknown, encoding: unknown) => fileContents(read(), encoding),
    readFile: (_file: unknown, ...rest: Printer[]) =>
      loop.later(() => rest.at(-1)?.(null, fileContents(read(), rest.length > 1))),
    promises: { readFile: async (_: unknown, encoding: unknown) => fileContents(read(), encoding) },
    createReadStream: () => createStream(source),
    writeSync: write,
    writeFileSync: write,
  };
}

/** As much of Node as solutions use, and the browser's `prompt` and `alert`. */
export function nodeGlobals(
  input: string,
  tracer: Tracer,
  loop: EventLoop,
): { process: { exitCode: number } } & Record<string, unknown> {
  const { write } = tracer;
  const print = (text: string): void => write('output', text);
  const read = (): string => {
    tracer.noteReading();
    return input;
  };
  let lines: string[] | undefined;
  const readLine = (): string | undefined =>
    (lines ??= read().match(/.*\n|.+/g) ?? []).shift()?.replace('\n', '');
  const source = { read, readLine, print, write, loop };

  const console = createConsole(write);
  const prompt = (words = ''): string | null => {
    write('prompt', words);
    const line = readLine();
    if (words && line !== undefined) write('echo', `${line}\n`);
    return line ?? null;
  };
  const process = {
    platform: 'linux',
    argv: ['node', 'main.js'],
    env: {},
    cwd: () => '.',
    stdin: createStream(source),
    stdout: { write: (text: unknown) => print(String(text)) },
    stderr: { write: (text: unknown) => write('error', String(text)) },
    nextTick: queueMicrotask.bind(globalThis),
    exitCode: 0,
    exit: (status?: number): never => tracer.exit(status ?? process.exitCode),
  };
  const readline = {
    createInterface: (options: { output?: unknown }, output = options.output) =>
      createInterface(source, Boolean(output)),
  };
  const join = (...parts: string[]): string => parts.join('/');
  const modules = new Map<string, unknown>(
    Object.entries({
      fs: createFs(source),
      readline,
      'readline/promises': readline,
      process,
      console,
      path: { join, resolve: join },
      os: { EOL: '\n' },
      util: { format, inspect },
      'prompt-sync': () => prompt,
    }),
  );

  function require(name: string): unknown {
    const found = modules.get(name.replace(/^node:/, ''));
    if (!found) throw new Error(`Cannot find module '${name}'`);
    return found;
  }

  const module = { exports: {} };
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    __dirname: '.',
    __filename: 'main.js',
    process,
    console,
    prompt,
    alert: console.log,
    setTimeout: loop.later,
    setImmediate: (callback: Printer) => loop.later(callback),
    setInterval: loop.repeat,
    clearTimeout: loop.cancel,
    clearInterval: loop.cancel,
  };
}
