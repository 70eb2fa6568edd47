import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { program as countingProgram } from '../../src/core/puzzles/counting/solution';
import { program as throwingProgram } from '../../src/core/puzzles/throwing/solution';
import { runOf } from '../support/core';
import { JUDGE_INPUT, learners } from '../support/learners';
import { deckstep, expectFailure, output, scratchFolder, start } from './deckstep';

function saved(content) {
  const file = join(scratchFolder(), 'saved.txt');
  writeFileSync(file, content);
  return file;
}

test.for(learners)('$file gets its true verdict', async (learner, { skip }) => {
  skip(!learner.runnable, 'python3 is missing');
  const flags = learner.link === 'throw' ? ['--input', saved(JUDGE_INPUT)] : [];
  const { code, stdout } = await deckstep(['check', learner.link, '--json', ...flags], {
    input: learner.run(),
  });
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'wrong', ...learner.report });
});

test('a right output exits with 0, from a pipe or a file, and shows how it was read', async () => {
  expect(await output(['check', 'count?to=8'], { input: '1 2 3 4 5 6 7 6' })).toMatch(
    /^Correct.*\n\nRead as:\n {2}Player 1 says 1\n/,
  );
  const file = saved(Buffer.from('\uFEFF6\r\n', 'utf16le'));
  expect(await output(['check', '#/throw?n=7', file])).toContain('UVa 10940');
});

test('a link’s problem decides how the input is read', async () => {
  const args = ['check', 'throw?problem=1158', '--input', saved('6 4\r\n')];
  expect(await output(args, { input: '<4, 2, 1, 3, 6, 5>\n' })).toMatch(/^Correct.*11866/);
});

test('a long output is read only in part, even if that ends inside a character', async () => {
  const file = saved(`1 2 3 9 5 6 7 6\n${'가'.repeat(1e6)}`);
  const { code, stdout } = await deckstep(['check', 'count?to=8', file]);
  expect([code, stdout]).toEqual([1, expect.stringContaining('only its start was read')]);
});

test.each([
  ['count?to=100000', () => 'Player 1 says 1\n', { verdict: 'wrong', firstWrong: 2 }],
  ['count?to=100000', () => 'hello\n', { verdict: 'unreadable' }],
  [
    'count?players=2&skip=0&to=20000',
    (line) => `Player ${2 - (line % 2)} says ${line}\n`,
    { causes: ['stops-late'] },
  ],
  ['throw?n=500000', () => 'Discarded cards: 1\n', { verdict: 'wrong', firstLine: 1 }],
  ['colors', () => '5 4 9\n', { verdict: 'unreadable' }],
])('an endless output for %s is read only until it is settled', async (link, print, report) => {
  let sent = 0;
  function* lines() {
    for (let line = 1; ; line++) {
      sent += print(line).length;
      yield print(line);
    }
  }
  const child = start(['check', link, '--json']);
  Readable.from(lines()).pipe(child.stdin.on('error', () => {}));
  expect(JSON.parse(await text(child.stdout))).toMatchObject(report);
  expect(sent).toBeLessThan(3_000_000);
});

test.each([
  ['print(seat)', 'not a program’s output'],
  ['', 'empty'],
  [Buffer.from('Chloé says 1', 'latin1'), 'not valid UTF-8'],
])('%j exits with 2, and is still one object in JSON', async (input, cause) => {
  expectFailure(await deckstep(['check', 'count'], { input }), 2, cause);
  const { code, stdout } = await deckstep(['check', 'count', '--json'], { input });
  expect(code).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'unreadable', causes: [] });
});

test.each([
  [['search'], 'not a puzzle'],
  [['count?players=0'], 'players'],
  [['count', 'absent.txt'], 'no such file'],
  [['count', '--input', 'absent.txt'], 'only for throwing'],
  [['throw', '--input', '-'], 'both'],
])('check %j is refused', async (args, cause) => {
  expectFailure(await deckstep(['check', ...args]), 2, cause);
});

test.each([
  ['7,10,100', 'could be one deck or 3'],
  ['0', 'no decks'],
])('the judge input %j is refused', async (input, cause) => {
  expectFailure(await deckstep(['check', 'throw', '--input', saved(input)]), 2, cause);
});

test.each([
  ['count?players=10000&to=1000000', countingProgram],
  ['throw?n=1000000', throwingProgram],
])(
  'the app’s own program for %s is correct',
  async (link, program) => {
    const { source } = program(runOf(link).setup, 'javascript');
    // Its lines are gathered, since a million writes to a pipe take far longer than the check.
    const gathering = `const lines = []; console.log = (line) => lines.push(line);\n${source}\nprocess.stdout.write(lines.join('\\n'));`;
    const input = execFileSync(process.execPath, [], { input: gathering, maxBuffer: 1e8 });
    expect(await output(['check', link], { input })).toMatch(/^Correct/);
  },
  120_000,
);
