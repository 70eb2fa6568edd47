import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { solveLink } from '../support/core';
import { isMissing } from '../support/runtimes';
import { deckstep, expectFailure, scratchFolder, start } from './deckstep';
import { compile, TASKS } from './solutions';

async function tested(link, command, { flags = [], ...options } = {}) {
  const args = ['test', link, '--json', ...flags, '--', ...command];
  const { code, stdout, stderr } = await deckstep(args, options);
  expect(stderr).toBe('');
  return { code, ...JSON.parse(stdout) };
}

const statuses = ({ checks }) => checks.map(({ id, status }) => `${id} ${status}`);
const node = (source) => [process.execPath, '-e', source];
const sh = (source) => ['sh', '-c', source];

/** Leaves the last card of the deal DU in $card. */
const SOLVE =
  'read n; p=1; while [ $((2*p)) -lt $n ]; do p=$((2*p)); done; card=$((n>1?2*(n-p):1))';

const everyTask = Object.keys(TASKS).flatMap((task) => [[task], [task, 'faulty']]);

/** To keep the suite quick, only C gets every task, unless EVERY_TASK=1 is set. */
const some = (...runs) => (process.env.EVERY_TASK ? everyTask : runs);

test.for([
  ['c', everyTask],
  ['cpp', some(['1158'], ['2161', 'faulty'], ['colors'], ['count', 'faulty'])],
  ['java', some(['2161'])],
  ['ruby', some(['throw'], ['colors', 'faulty'])],
])('right and faulty programs in %s', { timeout: 600_000 }, async ([language, runs], { skip }) => {
  skip(isMissing(language === 'c' ? 'cpp' : language));
  const cwd = scratchFolder();
  const command = compile(language, cwd);
  for (const [task, ...faulty] of runs) {
    const { failing, ...result } = await tested(TASKS[task], [...command, task, ...faulty], {
      cwd,
    });
    if (faulty.length === 0) {
      expect(result, task).toMatchObject({ code: 0, verdict: 'correct', message: 'Correct' });
      continue;
    }
    expect(result, task).toMatchObject({ code: 1, verdict: 'wrong' });
    // No fault here shows with one card or player, except for Java's cards from 0.
    expect(failing.size, task).toBeGreaterThan(language === 'java' ? 0 : 1);
    expect(failing.size, task).toBeLessThan(5);
    const { n, players, deck } = solveLink(failing.link).link.setup;
    expect(n ?? players ?? deck.length, task).toBe(failing.size);
  }
});

test('a failure gives its input, both outputs, and a link at the address that was given', async () => {
  const command = sh(`${SOLVE}; [ $n = 6 ] && card=5; echo $card`);
  const result = await tested('https://school.example/app/#/throw?n=7&code=1', command);
  expect(statuses(result)).toEqual(['runs passed', 'game passed', 'games failed']);
  expect(result.failing).toEqual({
    size: 6,
    input: '6\n',
    output: '5\n',
    wanted: '4\n',
    link: expect.stringMatching(/^https:\/\/school\.example\/app\/#\/throw\?n=6&printed=6,5/),
  });
  const { stdout } = await deckstep(['test', 'throw', '--', ...command]);
  expect(stdout).toMatch(/:\n {2}6\n\nIt printed:\n {2}5\n\nA right output:\n {2}4\n/);
  expect(stdout).toMatch(/deckstep serve.*\n {2}http:\/\/127\.0\.0\.1:3603\/#\/throw\?n=6/);
});

test('a wrong format is not a wrong game', async () => {
  const result = await tested('throw?problem=2164', sh(`${SOLVE}; echo "Left: $card"`));
  expect(statuses(result)).toEqual(['runs passed', 'game passed', 'games passed', 'format failed']);
});

const NO_ACCESS_TIMES = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
  fs.fstatSync = () => ({ atimeMs: 0 }); syncBuiltinESMExports();`;

test.each([
  ['echo 4', 'Correct for its own game'],
  ['echo 5', 'Wrong for this game'],
  ['read n; echo 4', 'Right for this game, but not for all'],
  [`exec < /dev/stdin; ${SOLVE}; echo $card`, 'Correct'],
])('whether “%s” reads its input is found out, on any file system', async (source, message) => {
  for (const preload of [undefined, NO_ACCESS_TIMES])
    expect(await tested('throw', sh(source), { preload })).toMatchObject({ message });
});

test('programs that disturb each other are judged alone', async () => {
  const source = `${SOLVE}; echo $card > answer; sleep 0.01; cat answer`;
  expect(await tested('throw', sh(source), { cwd: scratchFolder() })).toMatchObject({ code: 0 });
});

test('arguments reach the command as they are', async () => {
  const { failing } = await tested('throw', ['echo', '$HOME; 5 > *', '--json']);
  expect(failing.output).toBe('$HOME; 5 > * --json\n');
});

test.each([
  [sh('echo oops >&2; exit 3'), /exit status 3|oops/g],
  [sh('echo oops >&2; kill -SEGV $$'), /segmentation fault|oops/g],
  [sh(`${SOLVE}; [ $n -gt 20 ] && echo oops >&2 && exit 3; echo $card`), /exit status 3|oops/g],
  [['yes'], /stopped after printing|does not run/g],
])('the failure of %j is named once', async (command, words) => {
  const { code, stdout, stderr } = await deckstep(['test', 'throw', '--', ...command]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: '' });
  expect(stdout.match(words)).toHaveLength(2);
  expect(new Set(stdout.match(words)).size).toBe(2);
});

test('a compiler’s error is named, and blames no game', async ({ skip }) => {
  skip(isMissing('java'));
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'Main.java'), 'class Main { int n = 1 }');
  const { code, checks, failing } = await tested('count', ['java', 'Main.java'], { cwd });
  expect([code, failing]).toEqual([1, undefined]);
  expect(checks[0].message).toBe('The compiler found an error.');
  expect(checks[0].details[0].text).toContain('Main.java:1: error');
});

test.each([
  [['count', '--', './absent'], 'no such file'],
  [['count', '--', 'ruby game.rb'], 'no shell'],
  [['count', '--', ''], 'empty'],
  [['count'], 'missing required argument'],
  [['count', '--timeout', '0', '--', 'true'], '--timeout'],
  [['count?players=0', '--', 'true'], 'players'],
])('test %j is refused', async (args, cause) => {
  expectFailure(await deckstep(['test', ...args]), 2, cause);
});

test('a missing command is still one object in JSON', async () => {
  expect(await tested('count', ['./absent'])).toMatchObject({ code: 2, verdict: 'unreadable' });
});

/** A program whose child holds a connection open for as long as it lives. */
async function withChild(then) {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const child = `process.on('SIGTERM', () => {}); net.connect(${server.address().port}, '127.0.0.1', () => process.send(1))`;
  const command = node(
    `child_process.spawn(process.execPath, ['-e', ${JSON.stringify(child)}], { stdio: [0, 1, 2, 'ipc'] }).on('message', () => { ${then} })`,
  );
  const born = once(server, 'connection');
  return { command, born, ended: born.then(([socket]) => once(socket.resume(), 'close')) };
}

test('a time-out ends the whole process tree', async () => {
  const { command, ended } = await withChild('');
  const { checks } = await tested('throw', command, { flags: ['--timeout', '5'] });
  expect(checks[0]).toMatchObject({ status: 'failed', message: expect.stringContaining('5 s') });
  await ended;
});

test('so does the program’s own end', async () => {
  const { command, ended } = await withChild('console.log(4); process.exit()');
  expect(await tested('throw', command)).toMatchObject({ verdict: 'correct' });
  await ended;
});

test('so does Ctrl+C', async () => {
  const { command, born, ended } = await withChild('');
  const child = start(['test', 'throw', '--timeout', '100', '--', ...command]);
  await born;
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([130, null]);
  await ended;
});

test('a terminal shows progress, which is cleared before the verdict', async () => {
  const { stderr } = await deckstep(
    ['test', 'throw', '--', ...sh(`${SOLVE}; sleep 0.03; echo $card`)],
    {
      preload: 'process.stderr.isTTY = true; process.env.TERM = "xterm"',
    },
  );
  expect(stderr).toMatch(/Testing .*\d+%/);
  expect(stderr.endsWith('\r\x1b[K')).toBe(true);
});
