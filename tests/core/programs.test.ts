import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import * as colors from '../../src/core/colors/program';
import * as counting from '../../src/core/counting/program';
import * as throwing from '../../src/core/throwing/program';
import { solveLink } from '../support/core';

const folder = mkdtempSync(join(tmpdir(), 'deckstep-programs-'));
afterAll(() => rmSync(folder, { recursive: true }));

const LANGUAGES = {
  python: { file: 'main.py', tool: 'python3', commands: [['python3', '-X', 'utf8', 'main.py']] },
  javascript: { file: 'main.js', tool: 'node', commands: [['node', 'main.js']] },
  cpp: {
    file: 'main.cpp',
    tool: 'g++',
    commands: [['g++', '-Wall', '-Werror', '-o', 'main', 'main.cpp'], [join(folder, 'main')]],
  },
  java: {
    file: 'Main.java',
    tool: 'javac',
    commands: [
      ['javac', 'Main.java'],
      ['java', 'Main'],
    ],
  },
};

const AWKWARD = ['"', "'", '\\', '${x}', '`', 'say | é', '🔴'].map(encodeURIComponent);

const PUZZLES = [
  {
    ...throwing,
    links: [
      'throw',
      'throw?n=1',
      'throw?n=13&pattern=U3DU12D2&stacked=1',
      'throw?n=9&pattern=UD999999999999',
    ],
    expected: ({ setup }, { start, discarded, remaining }) => [
      ...(setup.stacked ? [`Start: ${start.join(', ')}`] : []),
      `Discarded cards: ${discarded.join(', ')}`.trim(),
      `Remaining card: ${remaining}`,
    ],
  },
  {
    ...counting,
    links: [
      'count',
      'count?players=1',
      'count?players=2&reverse=0&digits=1',
      `count?skip=0&digits=1&name=${AWKWARD.join('&name=')}`,
    ],
    expected: ({ setup }, { speakers }) =>
      speakers.map(
        (seat, index) => `${setup.names[seat - 1] ?? `Player ${seat}`} says ${index + 1}`,
      ),
  },
  {
    ...colors,
    links: [
      'colors',
      'colors?deck=0',
      'colors?deck=01112345326546',
      `colors?deck=${[...AWKWARD, ...AWKWARD].join()}`,
    ],
    expected: (_, { transient, cycle, firstRepeat }) => [
      `Transient: ${transient}`,
      `Cycle: ${cycle}`,
      `First repeat: ${firstRepeat}`,
    ],
  },
];

const cases = PUZZLES.flatMap(({ links, ...rest }) =>
  links.map((text) => ({ text, ...rest, ...solveLink(text) })),
);

for (const [language, { file, tool, commands }] of Object.entries(LANGUAGES)) {
  const absent = spawnSync(tool, ['--version']).status !== 0 && !process.env.CI;
  if (absent) console.warn(`Skipping the ${language} programs, because ${tool} is not installed.`);

  describe.skipIf(absent)(`the ${language} program`, () => {
    test.each(cases.filter(({ puzzle }) => puzzle.languages.includes(language)))(
      'prints what the core finds for $text',
      ({ program, expected, puzzle, run }) => {
        writeFileSync(join(folder, file), program(run.setup, language).source);
        const outputs = commands.map(([command, ...args]) =>
          execFileSync(command, args, { cwd: folder, encoding: 'utf8' }),
        );
        expect(outputs.at(-1).trimEnd().split(/\r?\n/)).toEqual(expected(run, puzzle.outcome(run)));
      },
    );
  });
}

test.each(cases)(
  'every language lights a line at every step of $text',
  ({ program, trace, puzzle, run }) => {
    for (const language of puzzle.languages) {
      const { lines } = program(run.setup, language);
      for (let step = 1; step <= run.lastStep; step++) {
        const { marks } = trace(run, puzzle.frameAt(run, step));
        expect(lines.some(({ mark }) => marks.includes(mark))).toBe(true);
      }
    }
  },
);
