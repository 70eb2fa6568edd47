import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/math';
import { frameAt, moveSteps } from '../../src/core/programs/frame';
import { attempt, taskOf } from './inNode';
import { sample, samples } from './samples';

const textsOf = (cards) => cards.map(({ text }) => text).join(' ');

test.each(samples)('$file gets its true verdict, and its faulty line is lit', async (program) => {
  const run = await attempt(program);
  expect(run.verdict.verdict).toBe(program.right ? 'correct' : 'wrong');
  expect(run.verdict.headline.startsWith('Correct')).toBe(program.right);
  expect(run.decks.length > 0).toBe(program.keepsDeck);
  if (program.astray) expect(run.lit.lines).toContain(program.astray);
  if (program.right) expect(run.lit).toBeUndefined();
  if (program.stops) expect(frameAt(run, run.faultStep).line).toBe(program.stops);

  const { puzzle } = taskOf(program.link);
  for (const step of moveSteps(run)) {
    const { deck = [], out, right } = frameAt(run, step);
    const ids = [...deck, ...out].map(({ id }) => id);
    expect(new Set(ids).size).toBe(ids.length);
    expect(right.step).toBeLessThanOrEqual(puzzle.solve(right.setup).lastStep);
  }
});

test.each(samples.filter(({ right, problem }) => right && problem))(
  'the deck of $file never parts from the rule’s',
  async (program) => {
    for (const n of [2, 7, 12]) {
      const run = await attempt({ ...program, link: `throw?n=${n}`, mostTests: 0 });
      expect(run.decks[0]?.parting).toBeUndefined();
    }
  },
);

describe('a card that is put one place above the bottom', () => {
  const program = sample('insert_2161.py');

  test('shows beside the right deck', async () => {
    const run = await attempt(program);
    const frame = frameAt(run, run.faultStep);
    // It throws 1, 3 and 5 as the rule does, and only then a wrong card.
    expect([textsOf(frame.deck), textsOf(frame.out)]).toEqual(['4 6 7', '1 3 5 2']);
    expect(frame.highlight.narration).toBe(
      'Your deck threw 2 where the rule throws 7. Lines 3 to 6 ran since your program last agreed with the rule.',
    );
    expect(frame.variables.map(({ name, changed }) => [name, changed])).toEqual([
      ['n', false],
      ['deck', true],
      ['card', false],
    ]);
    expect(frame.deck[0].id).toBe(frameAt(run, 2).deck[3].id);
  });

  test('first matters with 3 cards', async () => {
    expect((await attempt(program)).others.failing).toMatchObject({ size: 3, input: '3\n' });
  });
});

test.each([
  ['head_stuck_2161.js', 'doubled'],
  ['nested_2161.js', 'not-a-card'],
])('%s shows a card that is %s', async (file, flaw) => {
  const run = await attempt(sample(file));
  const flaws = moveSteps(run).map((step) => frameAt(run, step).deck.at(-1)?.flaw);
  expect(flaws).toContain(flaw);
});

test('each deck of an input is followed in turn', async () => {
  const { decks } = await attempt(sample('eof_10935.py'));
  expect(decks[0].games.map(({ setup }) => setup.n)).toEqual([7, 10, 1, 6]);
});

test('a judge’s program gets the task’s own input, and a word on choosing its judge', async () => {
  const run = await attempt({ ...sample('by_index_1158.py'), problem: undefined });
  expect(run).toMatchObject({
    job: { input: '7\n' },
    runs: { status: 'failed' },
    note: expect.stringMatching(/choose that judge/),
  });
});

test('a program that ignores its input is correct only for its own deck, and is told so', async () => {
  const { verdict, game, others } = await attempt(sample('fixed_size_2164.js'));
  expect(verdict.headline).toBe('Correct for its own game');
  expect(game.message).not.toContain('7 cards');
  expect(others.message).toMatch(/does not read its input/);
});

test('with a judge chosen, a prompt is a fault of format', async () => {
  const program = sample('deque_2164.py');
  const run = await attempt({
    ...program,
    source: program.source.replace('input()', 'input("n? ")'),
  });
  expect(run).toMatchObject({ others: { status: 'passed' }, format: { status: 'failed' } });
  expect(run.format.message).toMatch(/would see the prompt “n\?”/);
});

test('a large input gets a verdict with no steps', async () => {
  const run = await attempt({ ...sample('deque_2164.py'), link: 'throw?n=100000' });
  expect(run).toMatchObject({
    trace: { lines: [] },
    verdict: { verdict: 'correct' },
    note: expect.stringMatching(/large/),
  });
});

test('a trace grows no faster than its steps', async () => {
  const [small, large] = await Promise.all(
    [40, 400].map((n) =>
      attempt({ ...sample('deque_2164.py'), link: `throw?n=${n}`, mostTests: 0 }),
    ),
  );
  const perStep = (run) => JSON.stringify([run.trace, run.decks]).length / run.trace.lines.length;
  expect(perStep(large)).toBeLessThan(1.6 * perStep(small));
  for (const step of range(large.trace.lines.length - 70, large.trace.lines.length)) {
    const { deck, variables } = frameAt(large, step);
    expect(variables.at(-1).text).toBe(`[${deck.map(({ text }) => text).join(', ')}]`);
  }
});
