import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageOfSlide, slideOfPage } from '../../src/classroom/editor/slidePage';
import { slideshowReducer, openSlide, linkedStepOf } from '../../src/classroom/lessons/slideshow';
import { withDisplay, writeLink } from '../../src/core/links/link';
import { linkOf } from '../support/core';

const slidesOf = (...links) => links.map((link) => ({ caption: '', link }));
const [FORWARD, BACK] = [1, -1].map((by) => ({ type: 'press', by }));
const loaded = (show) => ({ type: 'ready', setup: show.link?.setup });
const after = (slides, number, ...actions) =>
  actions.reduce(
    (show, action) => slideshowReducer(show, action === loaded ? loaded(show) : action, slides),
    openSlide(slides, number),
  );

test('presses while a slide loads are steps, which stop at its end', () => {
  const slides = slidesOf('throw', 'count?step=5&until=7', 'colors');
  const show = after(slides, 1, loaded, FORWARD, FORWARD, FORWARD, FORWARD);
  expect([show.number, linkedStepOf(show)]).toEqual([2, 7]);
  expect(after(slides, 2, FORWARD, BACK)).toMatchObject({ link: { display: { step: 5 } } });
  expect(after(slides, 2, BACK).number).toBe(1);
});

test.each(['search', 'count?predict=1'])('a press while %s loads is dropped', (link) => {
  const slides = slidesOf(link, 'throw');
  expect(after(slides, 1, FORWARD)).toEqual(openSlide(slides, 1));
  expect(after(slides, 1, loaded, FORWARD).number).toBe(2);
});

test.each([
  ['throw?step=1&until=4', 4],
  ['throw?step=1&hide=1', 1],
  ['throw?step=1&predict=1', 1],
])('going back into %s lands on step %i', (link, step) => {
  expect(after(slidesOf(link, 'count'), 2, loaded, BACK).link.display.step).toBe(step);
});

test('a chosen speed goes on to a slide that has none of its own', () => {
  const faster = { type: 'change', change: (link) => withDisplay(link, { speed: 4 }) };
  const speedOn = (link) =>
    after(slidesOf('throw', link), 1, faster, { type: 'turn', by: 1 }).link.display.speed;
  expect([speedOn('count'), speedOn('count?speed=2')]).toEqual([4, 2]);
});

test('no clicker leaves the lesson, skips a slide unseen, or turns to a hidden answer', () => {
  const links = ['throw?until=2', 'count?step=3&hide=1', 'colors?predict=1', 'search', 'throw?n=0'];
  const lessons = fc.array(fc.constantFrom(...links), { minLength: 1 });
  const clicks = fc.array(fc.constantFrom(FORWARD, FORWARD, BACK, loaded), { size: 'medium' });
  fc.assert(
    fc.property(lessons, clicks, (texts, actions) => {
      const slides = slidesOf(...texts);
      let show = openSlide(slides, 1);
      let seen = false;
      for (const action of actions) {
        const before = show;
        show = slideshowReducer(show, action === loaded ? loaded(show) : action, slides);
        seen ||= action === loaded;
        if (show.number === before.number) continue;
        expect(slides[show.number - 1]).toBeDefined();
        expect(show.number).toBe(before.number + action.by);
        if (action === FORWARD && before.link) expect(seen).toBe(true);
        if (show.link?.display.hide) expect(linkedStepOf(show)).toBe(0);
        seen = false;
      }
    }),
  );
});

test('a slide’s page has neither its end nor what stands beside it', () => {
  expect(writeLink(pageOfSlide(linkOf('throw?step=1&until=2&beside=code')))).toBe('#/throw?step=1');
});

test.each([
  ['keeps its end', 'throw?step=1', 'throw?until=2', 'throw?step=1&until=2'],
  ['drops an end before its start', 'throw?step=5', 'throw?until=2', 'throw?step=5'],
  [
    'keeps another tab’s options',
    'throw?n=4',
    'throw?until=3&hide=1&beside=code',
    'throw?n=4&until=3&hide=1&beside=code',
  ],
  ['takes the page’s activity', 'throw?code=1', 'throw?hide=1', 'throw?code=1'],
  ['drops the options of another puzzle', 'count', 'throw?until=2&hide=1', 'count'],
])('a changed slide %s', (_name, page, now, saved) => {
  expect(writeLink(slideOfPage(linkOf(page), linkOf('throw?until=2'), linkOf(now)))).toBe(
    `#/${saved}`,
  );
});

test('a changed slide never starts after its end, whatever another tab has done', () => {
  const slides = fc
    .tuple(fc.nat(4), fc.nat(4))
    .map(([step, length]) => `throw?step=${step}&until=${step + length}`);
  fc.assert(
    fc.property(slides, slides, fc.nat(6), (first, second, step) => {
      const [opened, now] = [first, second].map(linkOf);
      const { display } = slideOfPage(withDisplay(pageOfSlide(opened), { step }), opened, now);
      expect(display.step).toBe(step);
      expect(display.until).toBeGreaterThanOrEqual(step);
    }),
  );
});
