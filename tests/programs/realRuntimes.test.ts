// Runs programs both in this machine's python3 and node and in the sandbox, which must agree.
import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { createContext, runInContext, Script } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { JAVASCRIPT, PYTHON } from './idioms';
import { onRejection, reply } from './inNode';

/** As `command main < input.txt`, in a folder of its own. */
function runReally(command, source, input) {
  const cwd = mkdtempSync(join(tmpdir(), 'deckstep-'));
  writeFileSync(join(cwd, 'main'), source);
  writeFileSync(join(cwd, 'input.txt'), input);
  const stdin = openSync(join(cwd, 'input.txt'));
  const env = { PATH: process.env.PATH, PYTHONUTF8: '1' };
  const { stdout, status } = spawnSync(command, ['main'], {
    cwd,
    env,
    stdio: [stdin],
    encoding: 'utf8',
  });
  closeSync(stdin);
  rmSync(cwd, { recursive: true });
  return { stdout, status };
}

const script = new Script((await import('../../src/sandbox/javascript/runner?script')).default);

/** The bundle has the browser builds of Node's modules, where `inNode` has Node's own. */
async function runBundled(source, input, traced) {
  const context = createContext({
    TextDecoder,
    TextEncoder,
    AbortController,
    AbortSignal,
    performance,
  });
  runInContext('self = globalThis', context);
  script.runInContext(context);
  const evaluate = (expression) => runInContext(expression, context);
  const runner = context.worker.javascriptRunner({
    evaluate,
    onRejection,
    pause: setImmediate,
  });
  return runner({ language: 'javascript', source, input, traced });
}

/** What a judge would see of a trace. Its standard output has the prompts too. */
function asProcess({ output, asides, ending }) {
  const stdout = asides
    .filter(({ kind }) => kind === 'prompt')
    .reduceRight((all, { at, text }) => all.slice(0, at) + text + all.slice(at), output);
  return { stdout, status: { finished: 0, exception: 1, exit: ending.status }[ending.kind] };
}

describe.each([
  ['python3', PYTHON, (...job) => reply('python', ...job)],
  ['node', JAVASCRIPT, runBundled],
])('%s', (command, { readers, middles, writers, endings, lacking }, runHere) => {
  const isMissing = spawnSync(command, ['--version']).status !== 0;
  const shuffled = (all) => fc.shuffledSubarray(all, { minLength: all.length });
  const [parts] = fc.sample(fc.tuple(...[readers, middles, writers, endings].map(shuffled)), 1);
  const count = Math.max(...parts.map(({ length }) => length));

  // Each idiom is in at least one program, and the seed chooses its company.
  const programs = Array.from({ length: count }, (_, index) => {
    const [reader, ...rest] = parts.map((all) => all[index % all.length]);
    return [reader.replace('BODY', () => rest.join('\n')), `${index + 2}\n`, index % 2 === 0];
  });

  test.skipIf(isMissing).each(programs)('agrees on %j', async (source, input, traced) => {
    const real = runReally(command, source, input);
    const { trace } = await runHere(source, input, traced);
    // A program that fails before it prints would agree without testing its idioms.
    expect(real.stdout).toContain('left');
    expect(asProcess(trace), JSON.stringify(trace.ending)).toEqual(real);
  });

  test.skipIf(isMissing).each(lacking)('names %s, which only it has', async (feature, source) => {
    expect(runReally(command, source, '').status).toBe(0);
    const { trace } = await runHere(source, '', true);
    expect(trace.ending).toMatchObject({ kind: 'unavailable', feature });
  });
});
