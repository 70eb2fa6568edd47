import { beforeAll, describe, expect, test } from 'vitest';
import { sample } from '../../src/core/math';
import * as colors from '../../src/core/puzzles/colors/solution';
import * as counting from '../../src/core/puzzles/counting/solution';
import * as throwing from '../../src/core/puzzles/throwing/solution';
import { solveLink } from '../support/core';
import { isMissing, LANGUAGES, outputsOf } from '../support/runtimes';

const AWKWARD = [
  '"',
  "'",
  '\\',
  '${x}',
  '`',
  'say | é',
  '🔴',
  '#{1}#$0#@a',
  '??/',
  '\\é\\u000a',
].map(encodeURIComponent);

const PUZZLES = [
  {
    ...throwing,
    links: [
      'throw',
      'throw?n=1',
      'throw?n=13&pattern=U3DU12D2&stacked=1',
      'throw?n=9&pattern=UD999999999999',
      'throw?n=7&pattern=U1000000000D',
      'throw?n=20000',
      'throw?n=13&spell=ace+of+spades,two,x&stacked=1',
      'throw?n=9&spell=ту,नम,𝒜e%CC%81&onlast=1',
      `throw?rhyme=эники+"a"+b??/+%5Cu000a&stacked=1&card=${AWKWARD.join('&card=')}`,
      'throw?card=Ada&card=Bo&card=Ada',
    ],
    expected: ({ setup }, { start, discarded, remaining }) => {
      const list = (cards) => cards.map((card) => setup.labels[card - 1] ?? card).join(', ');
      return [
        ...(setup.stacked ? [`Start: ${list(start)}`] : []),
        `Discarded cards: ${list(discarded)}`.trim(),
        `Remaining card: ${list([remaining])}`,
      ];
    },
  },
  {
    ...counting,
    links: [
      'count',
      'count?players=1',
      'count?players=3&reverse=2&skip=1&to=30',
      'count?name=Ana&name=Bo',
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
      'colors?deck=01',
      'colors?deck=01112345326546',
      ...[0, 2, 3, 4].map((gap) => `colors?deck=0102233332&gap=${gap}`),
      'colors?deck=01&gap=4',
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

for (const language of LANGUAGES) {
  for (const { program, expected, links } of PUZZLES) {
    const solved = links.map((text, index) => ({ text, index, ...solveLink(text) }));
    if (!solved[0].puzzle.languages.includes(language)) continue;

    describe.skipIf(isMissing(language))(`the ${language} program`, () => {
      let outputs;
      beforeAll(() => {
        outputs = outputsOf(
          language,
          solved.map(({ run }) => program(run.setup, language).source),
        );
      }, 120_000);

      test.each(solved)('prints what the core finds for $text', ({ index, puzzle, run }) => {
        expect(outputs[index]).toEqual(expected(run, puzzle.table.outcome(run)));
      });
    });
  }
}

test.each(cases)(
  'every language lights a line all through $text',
  ({ program, trace, puzzle, run }) => {
    for (const language of puzzle.languages) {
      const { lines } = program(run.setup, language);
      for (const step of sample(1, run.lastStep, 500)) {
        const { marks } = trace(run, puzzle.frameAt(run, step));
        expect(lines.some(({ mark }) => marks.includes(mark))).toBe(true);
      }
    }
  },
);

test.each(['python', 'javascript', 'cpp', 'java'])(
  'the %s loop for DU is one removal and one move to the back',
  (language) => {
    const { lines } = throwing.program(solveLink('throw').run.setup, language);
    const loop = lines.slice(lines.findIndex(({ text }) => text.includes('while')) + 1);
    expect(loop.map(({ mark }) => mark).join('')).toMatch(/^D+U+(end)+$/);
    expect(lines.map(({ text }) => text).join()).not.toMatch(/pattern|\bif\b/);
  },
);
