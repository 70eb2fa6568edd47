// Runs a learner's command once, on one input.
import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Trouble } from '../core/programs/trouble';
import { grouped, sentences } from '../core/words';
import { systemCode, systemReason } from './systemError';

interface Limits {
  seconds: number;
  bytes: number;
}

export interface Execution {
  ending: 'not-started' | 'not-compiled' | 'limit' | 'ran';
  output: string;
  /** Its message is the error stream, without the middle if that is long. */
  trouble?: Trouble;
}

/** As in “Main.java:3: error: …” and “main.c:3:9: error: …”. */
const COMPILER_ERROR = /^\S.*:\d+: (fatal |syntax )?error\b/m;

const SIGNALS: Record<string, string | undefined> = {
  SIGSEGV: ', a segmentation fault: it used memory that is not its own',
  SIGFPE: ', an arithmetic error, such as a division by 0',
};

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
  let stopped: string | undefined;
  const kill = (): void => killTree(child);
  function stop(reason: string): void {
    stopped ??= `The program was stopped after ${reason}.`;
    kill();
    child.stdout?.destroy();
    child.stderr?.destroy();
  }

  child.stdout?.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    bytes += chunk.length;
    if (bytes > limits.bytes) stop(`printing ${grouped(limits.bytes)} bytes`);
  });
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    errors = withoutMiddle(errors + text);
  });
  const tooSlow = `${limits.seconds} s. If it needs longer, use --timeout`;
  const timer = setTimeout(() => stop(tooSlow), 1000 * limits.seconds);
  // What a program leaves running would hold its output open.
  child.once('exit', kill);
  process.once('exit', kill);
  await once(child, 'close');
  process.off('exit', kill);
  clearTimeout(timer);

  const { exitCode, signalCode } = child;
  const output = Buffer.concat(chunks).toString();
  const failed = (ending: Execution['ending'], sentence: string): Execution => ({
    ending,
    output,
    trouble: { sentence, message: errors.trimEnd() },
  });
  if (stopped) return failed('limit', stopped);
  if (signalCode)
    return failed('ran', `The program crashed with ${signalCode}${SIGNALS[signalCode] ?? ''}.`);
  if (!exitCode) return { ending: 'ran', output };
  return COMPILER_ERROR.test(errors)
    ? failed('not-compiled', 'The compiler found an error.')
    : failed('ran', `The program failed, with exit status ${exitCode}.`);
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
    const sentence = sentences(
      `The command “${file}” could not be started: ${systemReason(error)}.`,
      file.includes(' ') && 'There is no shell, so give each argument as a word of its own.',
    );
    return { ending: 'not-started', output: '', trouble: { sentence, cannotRunHere: true } };
  }
  return watch(child, limits);
}
