import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outgoing, outgoingFromStart } from '../../src/classroom/outgoing';
import { mainActivity, openActivity } from '../../src/core/links/activity';
import { writeLink } from '../../src/core/links/link';
import { visibilityOf } from '../../src/core/puzzles/visibility';
import { linkOf, solveLink } from '../support/core';

function visibleAt(text, progress) {
  const { puzzle, run, link } = solveLink(text);
  return visibilityOf({ ...puzzle, ...run }, link.display, link.display.mode, progress);
}

const OPEN = { answer: true, length: true, lastStep: 9, solution: true, key: true };
const HIDDEN = { answer: false, otherAnswers: false, length: false, lastStep: 2 };

test.each([
  ['', { step: 2 }, { ...OPEN, otherAnswers: true, firstHiddenMove: Infinity }],
  ['mode=embed', { step: 2 }, OPEN],
  ['hide=1', { step: 2 }, { ...HIDDEN, key: false, firstHiddenMove: Infinity }],
  ['hide=1', { step: 9 }, { ...OPEN, otherAnswers: false, key: false }],
  ['hide=1', { step: 2, revealed: true }, { ...OPEN, otherAnswers: false, key: false }],
  ['mode=present', { step: 2 }, { ...HIDDEN, key: true, solution: true }],
  ['mode=present', { step: 2, revealed: true }, { ...OPEN, otherAnswers: true }],
  ['predict=1', { step: 2, revealed: true }, { ...HIDDEN, firstHiddenMove: 2, solution: false }],
  ['predict=1', { step: 2, unanswered: 3 }, { firstHiddenMove: 3, key: false }],
  ['predict=1', { step: 9 }, { answer: true, firstHiddenMove: Infinity }],
  ['code=1', { step: 2 }, OPEN],
  ['code=1&hide=1', { step: 9 }, { answer: true, solution: false }],
])('what shows of colors?%s at %j', (query, progress, visible) => {
  expect(visibleAt(`colors?${query}`, progress)).toMatchObject(visible);
});

test('a run’s length is hidden only where it is the answer', () => {
  expect(visibleAt('throw?hide=1', { step: 2 })).toMatchObject({ answer: false, length: true });
});

const links = fc
  .tuple(
    fc.constantFrom('throw?n=4', 'throw?view=judge', 'count?to=6&view=list', 'colors?deck=01102'),
    fc.subarray([
      'hide=1',
      'predict=1',
      'code=1',
      'mode=present',
      'versions=3',
      'sheet=steps',
      'print=key',
    ]),
    fc.nat(20),
  )
  .map(([start, options, step]) => [start, ...options, `step=${step}`].join('&'));

test('a step forward never hides anything, and the last one shows the answer', () => {
  fc.assert(
    fc.property(links, fc.nat(4), (text, step) => {
      const [before, after] = [step, step + 1].map((at) => visibleAt(text, { step: at }));
      for (const key of Object.keys(before))
        expect(Number(after[key]), key).toBeGreaterThanOrEqual(Number(before[key]));
      if (!before.answer) expect(before.lastStep).toBe(step);
      expect(visibleAt(text, { step: solveLink(text).run.lastStep }).answer).toBe(true);
    }),
  );
});

test('any link reaches any activity with its set-up, and enters Guess at the start', () => {
  fc.assert(
    fc.property(links.map(linkOf), fc.constantFrom('guess', 'watch', 'code'), (link, activity) => {
      const changed = openActivity(link, activity);
      expect(mainActivity(linkOf(writeLink(changed)).display)).toBe(activity);
      expect(changed.setup).toEqual(link.setup);
      expect(openActivity(changed, activity)).toBe(changed);
      const entersGuess = activity === 'guess' && changed !== link;
      expect(changed.display.step).toBe(entersGuess ? 0 : link.display.step);
    }),
  );
});

test('a learner’s table stays behind in Code', () => {
  expect(writeLink(openActivity(linkOf('count?printed=1,2&code=1'), 'watch'))).toBe('#/count');
});

test.each([
  ['throw', '#/throw', '#/throw'],
  ['throw?step=99', '#/throw', '#/throw?step=17'],
  ['throw?step=3&hide=1', '#/throw?hide=1', '#/throw?step=3&hide=1'],
  ['throw?step=17&hide=1', '#/throw?hide=1', '#/throw?hide=1'],
  ['throw?step=17&predict=1', '#/throw?predict=1', '#/throw?predict=1'],
  [
    'throw?step=99&hide=1&program=x',
    '#/throw?hide=1&program=x',
    '#/throw?step=99&hide=1&program=x',
  ],
  ['lesson?id=throw&slide=3&step=2', '#/lesson?id=throw', '#/lesson?id=throw&slide=3&step=2'],
  ['lesson?id=throw&slide=5&step=17', '#/lesson?id=throw', '#/lesson?id=throw&slide=5'],
  ['search?n=9', '#/search?n=9', '#/search?n=9'],
])('%s leaves the page as %s from its start, and as %s from here', (text, start, here) => {
  expect(writeLink(outgoingFromStart(linkOf(text)))).toBe(start);
  expect(writeLink(outgoing(linkOf(text)))).toBe(here);
});

test('a link that leaves keeps its activity, has no print choices, and keeps its answer hidden', () => {
  fc.assert(
    fc.property(links, (text) => {
      const left = writeLink(outgoing(linkOf(text)));
      expect(linkOf(left).display.activity).toBe(linkOf(text).display.activity);
      expect(left).not.toMatch(/sheet|versions|print/);
      if (/hide|predict/.test(text))
        expect(visibleAt(left, linkOf(left).display).answer).toBe(false);
    }),
  );
});

test('every puzzle counts its steps as it plays them', () => {
  for (const text of ['throw?n=9&pattern=U2D2', 'throw?n=1', 'count?to=31', 'colors?deck=01112']) {
    const { puzzle, run } = solveLink(text);
    expect(puzzle.countSteps(run.setup)).toBe(run.lastStep);
  }
});
