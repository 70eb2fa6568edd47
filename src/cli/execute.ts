// Runs a learner's command once, on one input.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { systemCode, systemReason } from './systemError';

export interface Limits {
  seconds: number;
  bytes: number;
}

export type Ending =
  | { kind: 'exited'; status: number }
  | { kind: 'killed'; signal: string }
  | { kind: 'limit'; limit: keyof Limits }
  | { kind: 'not-started'; reason: string };

export interface Execution {
  ending: Ending;
  output: string;
  /** The error stream, without its middle if it is long. */
  errors: string;
}

/** A compiler's first error is at the start of the error stream, and a crash is at its end. */
const ERRORS_KEPT = 2_000;
const withoutMiddle = (text: string): string =>
  text.length > 2 * ERRORS_KEPT
    ? `${text.slice(0, ERRORS_KEPT)}\n…\n${text.slice(-ERRORS_KEPT)}`
    : text;

const isWindows = process.platform === 'win32';

/** Ends a process and those that it started, which outside Windows are its process group. */
function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (isWindows) {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch (error) {
    // The group has ended already, which macOS may report as EPERM.
    if (systemCode(error) !== 'ESRCH' && systemCode(error) !== 'EPERM') throw error;
  }
}

async function watch(child: ChildProcess, limits: Limits): Promise<Execution> {
  const chunks: Buffer[] = [];
  let [bytes, errors] = [0, ''];
  let limit: keyof Limits | undefined;
  const kill = (): void => killTree(child);
  function stopAt(reached: keyof Limits): void {
    limit ??= reached;
    kill();
    child.stdout?.destroy();
    child.stderr?.destroy();
  }

  child.stdout?.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > limits.bytes) stopAt('bytes');
  });
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    errors = withoutMiddle(errors + text);
  });
  const timer = setTimeout(() => stopAt('seconds'), 1000 * limits.seconds);
  // What a program leaves running would hold its output open.
  child.once('exit', kill);
  process.once('exit', kill);
  await once(child, 'close');
  process.off('exit', kill);
  clearTimeout(timer);

  let ending: Ending = { kind: 'exited', status: child.exitCode ?? 0 };
  if (child.signalCode) ending = { kind: 'killed', signal: child.signalCode };
  if (limit) ending = { kind: 'limit', limit };
  return { ending, output: Buffer.concat(chunks).toString(), errors };
}

/** Runs a command with no shell. `stdin` is an open file. */
export async function execute(
  [file, ...args]: string[],
  stdin: number,
  limits: Limits,
): Promise<Execution> {
  let child: ChildProcess;
  try {
    child = spawn(file, args, { stdio: [stdin, 'pipe', 'pipe'], detached: !isWindows });
    await once(child, 'spawn');
  } catch (error) {
    return { ending: { kind: 'not-started', reason: systemReason(error) }, output: '', errors: '' };
  }
  return watch(child, limits);
}
