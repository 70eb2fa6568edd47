import { execFileSync, spawnSync } from 'node:child_process';

/** The judge's input on the page, which the throwing programs read. */
export const JUDGE_INPUT = '7\n10\n6\n1\n0\n';

const NAMES = 'name=Ana&name=Sam&name=Bo&name=Sam&name=Cy&to=30';

/** The faulty programs in tests/learners: the game of each, and the true verdict on it. */
const LEARNERS: [file: string, link: string, report: object, message: RegExp][] = [
  ['early_loop.py', 'count', { causes: ['stops-early'] }, /count ends at 99/],
  ['elif_dict.py', 'count', { firstWrong: 78, causes: ['else-if'] }, /drops the skip/],
  ['from_zero.py', 'count', { firstWrong: 1, causes: ['count-from-zero'] }, /starts at 0/],
  [
    'skips_number.py',
    'count',
    { firstWrong: 12, causes: ['number-left-out'] },
    /12\. In your output: nobody/,
  ],
  [
    'truthy_remainder.py',
    'count',
    { firstWrong: 2, causes: ['test-inverted'] },
    /but the multiples/,
  ],
  ['swapped_deal.py', 'throw', { causes: ['moves-swapped'] }, /bottom before/],
  [
    'clampedSeat.js',
    'count',
    { firstWrong: 56, causes: ['skip-across-join'] },
    /falls one seat short/,
  ],
  [
    'negativeIndex.js',
    `count?${NAMES}`,
    { firstWrong: 9, causes: ['negative-remainder'] },
    /9\. .*no valid player.*Cy.*minus sign/,
  ],
  ['tableOfTurns.js', 'count', { firstWrong: 8, causes: ['reverses-late'] }, /a turn late/],
  [
    'trailingComma.js',
    'throw',
    { causes: ['trailing-comma', 'wrong-text'] },
    /Capital letters matter/,
  ],
];

const canRunPython = Boolean(process.env.CI) || !spawnSync('python3', ['--version']).error;

export const learners = LEARNERS.map(([file, link, report, message]) => {
  const tool = file.endsWith('.py') ? 'python3' : 'node';
  return {
    file,
    link,
    report,
    message,
    runnable: tool === 'node' || canRunPython,
    run: () =>
      execFileSync(tool, [`tests/learners/${file}`], {
        input: link === 'throw' ? JUDGE_INPUT : undefined,
        encoding: 'utf8',
      }),
  };
});
