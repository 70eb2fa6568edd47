import { describe, expect, test } from 'vitest';
import { frameAt } from '../../src/core/programs/frame';
import { PROGRAM_LANGUAGES } from '../../src/core/programs/trace';
import { attempt, sizesOf, taskOf } from './inNode';

function startersOf(link, language, problem?) {
  const { assignment, setup } = taskOf(link);
  return assignment.starters({ setup, problem }, language);
}

const solutionOf = (link, language) => startersOf(link, language)[1].source;

describe.each(PROGRAM_LANGUAGES)('in %s', (language) => {
  test.each([
    ['throw'],
    ...['10935', '2161', '2164', '1158'].map((problem) => ['throw?n=7', problem]),
    ['throw?n=9&pattern=U4D', '1158'],
    ['throw?n=9&pattern=U4D', '2161'],
    ['throw?n=9&pattern=U2D2U'],
    ['throw?n=6&spell=one+two+three&stacked=1'],
    ['throw?card=Ana&card=Bo&card=Cy&card=Di&card=Ed&rhyme=eeny+meeny+miny'],
    ['count'],
    ['count?name=Ana&name=Bo&name=Cy&name=Di&name=Ed&reverse=3&skip=4&digits=1&to=40'],
    ['colors'],
    ['colors?deck=dark+red,blue,blue,dark+red,green'],
  ])('the starters of %s %s are what they claim', async (link, problem) => {
    const starters = startersOf(link, language, problem);
    expect(starters.length).toBeGreaterThanOrEqual(4);
    for (const { id, kind, source } of starters) {
      const run = await attempt({ link, problem, language, source });
      expect(run.trouble, id).toBeUndefined();
      expect(run.trace.readInput, id).toBe(true);
      expect(run.verdict.verdict, id).toBe(kind === 'solution' ? 'correct' : 'wrong');
      if (kind === 'empty') continue;
      expect(Boolean(run.followings[0].astray), id).toBe(kind === 'mistake');
    }
  });

  test.each(['throw', 'count', 'colors'])('the solution of %s passes every size', async (link) => {
    const tried = await sizesOf({ link, language, source: solutionOf(link, language) });
    expect(tried.sentence).toMatch(/^It was right on one game of each size/);
  });

  test.each([5, 6, 7, 10])('with %i cards, a line is blamed the first time it errs', async (n) => {
    const link = `throw?n=${n}`;
    const run = await attempt({ link, language, source: startersOf(link, language)[2].source });
    const { did, rule } = run.followings[0].astray;
    expect(did).toContain(`put card 2 in place ${n - 2}`);
    expect(rule).toBe('The rule puts card 2 at the bottom.');
  });

  test('the color deck plays another game with + 3', async () => {
    const link = 'colors?deck=0120323';
    const source = solutionOf(link, language).replace('+ 2', '+ 3');
    const run = await attempt({ link, language, source });
    const [{ astray, moves }] = run.followings;
    expect(source.split('\n')[astray.line - 1]).toContain('+ 3');
    expect(astray.did).toMatch(/moved the top 0 to place 6/);
    const deckAfter = (move) => frameAt(run, moves[2 * move].step).deck.map(({ text }) => text);
    expect([1, 2].map((move) => deckAfter(move).join(''))).toEqual(['1203203', '2013203']);
  });
});

test('a deal of the set-up’s own cards gets no verdict', async () => {
  const source = 'print("Ana Cy Bo")';
  const run = await attempt({ link: 'throw?card=Ana&card=Bo&card=Cy', language: 'python', source });
  expect(run.verdict.verdict).toBe('unreadable');
});

test.each([
  ['Transient: 0\nCycle: 8', 'correct'],
  ['0 8', 'correct'],
  ['8', 'correct'],
  ['8 0', 'unreadable'],
  ['Loop 1\nLoop 2', 'unreadable'],
  ['The cycle is 7', 'wrong'],
])('the color deck’s output %j is %s', (output, verdict) => {
  const { assignment, setup } = taskOf('colors?deck=0120323');
  expect(assignment.check({ setup }, [setup], output).verdict).toBe(verdict);
});
