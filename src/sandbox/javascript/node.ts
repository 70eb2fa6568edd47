// What a program finds around it in Node. The build swaps each `node:` module for its browser build.
import assert from 'node:assert';
import buffer from 'node:buffer';
import events from 'node:events';
import path from 'node:path';
import stream from 'node:stream';
import string_decoder from 'node:string_decoder';
import util from 'node:util';
import { format, inspect } from 'node-inspect-extracted';
import { createConsole } from './console';
import type { EventLoop } from './eventLoop';
import { createFiles } from './fs';
import { readlineFor } from './readline';
import { type Tracer, Unavailable } from './tracer';

export interface NodeGlobals extends Record<string, unknown> {
  process: events & { exitCode?: number };
}

/** The modules that are not made anew for each program. */
export const SHARED_MODULES = { assert, buffer, events, path, stream, string_decoder, util };

/** For a module that is only partly here: to call what it lacks ends the run, and names it. */
const partial = <T extends object>(name: string, module: T): T =>
  new Proxy(module, {
    get(target, key) {
      if (key === 'default') return target;
      // Only a name like `statSync` can be a function. `then` is asked for by every `await`.
      if (key in target || !/^(?!then$)[a-z]+([A-Z][a-z]+)*$/.test(key.toString()))
        return Reflect.get(target, key);
      return () => {
        throw new Unavailable(`${name}.${key.toString()}`);
      };
    },
  });

/** Node's globals, and the browser's `prompt` and `alert`. */
export function nodeGlobals(input: string, tracer: Tracer, loop: EventLoop): NodeGlobals {
  const { fs, readLine, ...streams } = createFiles(input, tracer, loop);
  const { nextTick, setTimeout, setInterval, clearTimeout } = loop;
  const console = partial('console', createConsole(tracer));
  const readline = partial('readline', readlineFor(tracer, loop));

  function prompt(words = ''): string | null {
    tracer.write('prompt', String(words));
    const line = readLine();
    if (words && line !== undefined) tracer.write('echo', `${line}\n`);
    return line ?? null;
  }

  const process = partial(
    'process',
    Object.assign(new events(), streams, {
      platform: 'linux',
      argv: ['node', '/main.js'],
      env: {},
      cwd: () => '/',
      nextTick,
      exitCode: undefined as number | undefined,
      exit(status?: number): never {
        process.exitCode = status ?? process.exitCode;
        process.emit('exit', process.exitCode ?? 0);
        return tracer.exit(process.exitCode ?? 0);
      },
    }),
  );

  const timers = {
    setTimeout,
    setInterval,
    setImmediate: (callback: () => void, ...values: unknown[]) =>
      setTimeout(callback, 0, ...values),
    clearTimeout,
    clearInterval: clearTimeout,
    clearImmediate: clearTimeout,
  };
  const sleep = (delay: number, value: unknown): Promise<unknown> =>
    new Promise((resolve) => setTimeout(resolve, delay, value));

  const modules = new Map<string, unknown>(
    Object.entries({
      ...SHARED_MODULES,
      'assert/strict': assert.strict,
      console,
      fs: partial('fs', fs),
      'fs/promises': partial('fs/promises', Reflect.get(fs, 'promises')),
      os: partial('os', { EOL: '\n', platform: () => 'linux' }),
      perf_hooks: { performance },
      process,
      readline,
      'readline/promises': readline,
      timers,
      'timers/promises': partial('timers/promises', { setTimeout: sleep }),
      util: partial('util', { ...util, format, inspect, TextDecoder, TextEncoder }),
      'prompt-sync': () => prompt,
    }),
  );

  function require(name: string): unknown {
    const found = modules.get(name.replace(/^node:/, ''));
    if (!found) throw new Unavailable(name);
    return found;
  }

  const module = { exports: {} };
  return {
    ...timers,
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    __dirname: '/',
    __filename: '/main.js',
    global: globalThis,
    Buffer: buffer.Buffer,
    process,
    console,
    prompt,
    alert: console.log,
  };
}
