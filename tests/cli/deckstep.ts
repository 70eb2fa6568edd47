import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const BUILT = join(ROOT, 'dist/cli/deckstep.js');

interface Options {
  input?: string | Uint8Array;
  /** JavaScript to run first, to stand in for another machine. */
  preload?: string;
  script?: string;
  cwd?: string;
}

interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

/** Starts the built command line, and stops it when the test ends. */
export function start(args: string[], { preload, script = BUILT, cwd }: Options = {}) {
  const flags = preload ? ['--import', `data:text/javascript,${encodeURIComponent(preload)}`] : [];
  const child = spawn(process.execPath, [...flags, script, ...args], { cwd });
  onTestFinished(() => void child.kill());
  return child;
}

export async function deckstep(args: string[], options: Options = {}): Promise<Outcome> {
  const child = start(args, options);
  // The command may refuse its input before it has read it all.
  child.stdin.on('error', () => {}).end(options.input);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code, stdout, stderr };
}

/** What a command that must succeed prints. */
export async function output(args: string[], options?: Options): Promise<string> {
  const { stdout, ...rest } = await deckstep(args, options);
  expect(rest).toEqual({ code: 0, stderr: '' });
  return stdout;
}

/** A failure prints no result, and one line that names the cause. */
export function expectFailure({ code, stdout, stderr }: Outcome, status: number, cause: string) {
  expect({ code, stdout }).toEqual({ code: status, stdout: '' });
  expect(stderr).toMatch(/^deckstep: .+\n$/);
  expect(stderr).toContain(cause);
}

/** Waits for a server to print its address. */
export async function addressOf(server: ChildProcessWithoutNullStreams): Promise<URL> {
  for await (const line of createInterface(server.stdout)) {
    return new URL(line.slice(line.indexOf('http')));
  }
  throw new Error(await text(server.stderr));
}

/** Its name has a space, as many learners' folders do. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'deckstep '));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
