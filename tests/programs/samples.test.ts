import { describe, expect, test } from 'vitest';
import { frameAt, moveSteps } from '../../src/core/programs/frame';
import { range } from '../../src/core/math';
import { attempt, sizesOf, taskOf } from './inNode';
import { sample, samples } from './samples';

const textsOf = (cards) => cards.map(({ text }) => text).join(' ');

test.each(samples)('$file gets its true verdict, and the right line', async (program) => {
  const run = await attempt(program);
  expect(run.verdict.verdict).toBe(program.right ? 'correct' : 'wrong');
  expect(run.verdict.message.startsWith('Correct')).toBe(program.right);
  expect(run.followings.length > 0).toBe(program.keepsDeck);
  expect(run.followings[0]?.astray?.line).toBe(program.astray);
  const opened = program.astray ?? program.stops;
  if (opened) expect(frameAt(run, run.firstStep).line).toBe(opened);

  const { puzzle } = taskOf(program.link);
  for (const step of moveSteps(run)) {
    const { deck = [], out, right } = frameAt(run, step);
    const ids = [...deck, ...out].map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(right.step).toBeLessThanOrEqual(puzzle.solve(right.setup).lastStep);
  }
});

test.each(samples.filter(({ right, problem }) => right && problem))(
  '$file has no line blamed when only its printing is wrong',
  async (program) => {
    const extra = program.language === 'python' ? 'print(99, flush=True)' : 'console.log(99);';
    for (const n of [2, 7, 12]) {
      const source = `${extra}\n${program.source}`;
      const run = await attempt({ ...program, source, link: `throw?n=${n}` });
      expect(run.verdict.verdict).toBe('wrong');
      expect(run.followings[0]?.astray).toBeUndefined();
    }
  },
);

describe('a card that is put one place above the bottom', () => {
  const program = sample('insert_2161.py');

  test('shows beside the right deck', async () => {
    const run = await attempt(program);
    const frame = frameAt(run, run.firstStep);
    expect(frame).toMatchObject({ step: 6, line: 6, printed: '1 ', right: { step: 2 } });
    expect([textsOf(frame.deck), textsOf(frame.out)]).toEqual(['3 4 5 6 2 7', '1']);
    expect(frame.astray).toMatchObject({
      did: 'Line 6 put card 2 in place 5.',
      rule: 'The rule puts card 2 at the bottom.',
    });
    expect(frame.variables.map(({ name, text, changed }) => [name, text, changed])).toEqual([
      ['n', '7', false],
      ['deck', '[3, 4, 5, 6, 2, 7]', true],
      ['card', '2', false],
    ]);
    expect(frame.deck[4].id).toBe(frameAt(run, 2).deck[1].id);
  });

  test('first matters with 3 cards', async () => {
    expect((await sizesOf(program)).failing).toEqual({ size: 3, input: '3\n' });
  });
});

test.each([
  ['head_stuck_2161.js', 'doubled'],
  ['nested_2161.js', 'not-a-card'],
])('%s shows a card that is %s', async (file, flaw) => {
  const run = await attempt(sample(file));
  expect(frameAt(run, run.firstStep).deck.at(-1).flaw).toBe(flaw);
});

test('each deck of an input is followed in turn', async () => {
  const { followings } = await attempt(sample('eof_10935.py'));
  expect(followings[0].games.map(({ setup }) => setup.n)).toEqual([7, 10, 1, 6]);
});

test.each([
  ['readline_10935.js', undefined, '7\n'],
  ['swapped_10935.py', '10935', '7\n0\n'],
  ['by_index_1158.py', '1158', '7 3\n'],
  ['splice_1158.js', '1158', '7 3\n'],
  ['insert_2161.py', undefined, '7\n'],
])('with no problem chosen, %s is taken for %s', async (file, problem, input) => {
  const run = await attempt({ ...sample(file), problem: undefined, input: undefined });
  expect([run.problem, run.job.input]).toEqual([problem, input]);
});

test('sizes are claimed only for a program that reads them', async () => {
  expect((await sizesOf(sample('deque_2164.py'))).sentence).toMatch(/from 1 to 50 cards/);
  expect((await sizesOf(sample('turns_count.py'))).failing).toBeUndefined();
  expect(await sizesOf(sample('answer_count.py'))).toBeUndefined();
});

test('a large input gets a verdict with no steps', async () => {
  const run = await attempt({ ...sample('deque_2164.py'), link: 'throw?n=100000' });
  expect(run).toMatchObject({ lastStep: 0, verdict: { verdict: 'correct' }, note: /large/ });
});

test('a trace grows no faster than its steps', async () => {
  const [small, large] = await Promise.all(
    [40, 400].map((n) => attempt({ ...sample('deque_2164.py'), link: `throw?n=${n}` })),
  );
  const perStep = (run) => JSON.stringify(run).length / run.lastStep;
  expect(perStep(large)).toBeLessThan(1.6 * perStep(small));
  for (const step of range(large.lastStep - 70, large.lastStep)) {
    const { deck, variables } = frameAt(large, step);
    expect(variables.at(-1).text).toBe(`[${deck.map(({ text }) => text).join(', ')}]`);
  }
});
