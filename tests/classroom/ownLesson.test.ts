import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { createDraftStore } from '../../src/classroom/editor/draft';
import {
  changeSlide,
  appendSlides,
  orderSlides,
  deleteSlide,
} from '../../src/classroom/editor/edits';
import { lessons } from '../../src/classroom/lessons/catalog';
import { lessonLink, ownLesson, readSlide } from '../../src/classroom/lessons/lesson';
import { parseCaption } from '../../src/core/links/lessonPage';
import { writeLink } from '../../src/core/links/link';
import { readLink } from '../../src/core/links/readLink';
import { createMemory } from '../../src/ui/memory';
import { anyText } from '../support/core';

const slidesOf = (count, link = 'throw') =>
  Array.from({ length: count }, () => ({ caption: '', link }));
const reopen = (lesson) => {
  const address = new URL(writeLink(lessonLink(lesson).value), 'https://school.example/');
  const { link, faults } = readLink(address.href);
  expect(faults).toEqual([]);
  return ownLesson(link.setup);
};

test('any captions survive a trip through a browser’s address', () => {
  const captions = fc.array(
    anyText.map((text) => parseCaption(text).value),
    { minLength: 1, maxLength: 8 },
  );
  fc.assert(
    fc.property(captions, (texts) => {
      const slides = texts.map((caption) => ({ caption, link: 'count?name=A%26B&name=Bo+Li' }));
      expect(reopen({ title: 'T', slides })).toEqual({ title: 'T', slides });
    }),
  );
});

test.each(Object.keys(lessons))('the %s lesson is the same data as a teacher’s own', (id) => {
  const { slides } = reopen(lessons[id]());
  expect(slides.map(({ caption }) => caption)).toEqual(
    lessons[id]().slides.map(({ caption }) => caption),
  );
  expect(slides.map((slide) => writeLink(readSlide(slide).value))).toEqual(
    lessons[id]().slides.map(({ link }) => writeLink(readLink(link).link)),
  );
});

test.each([
  ['lesson?id=throw', /cannot contain a lesson/],
  ['throw?n=0', /n: .*too small/],
  ['shuffle', /no page/],
  ['', /nothing to show/],
])('a slide of %j is refused by itself', (link, cause) => {
  expect(readSlide({ link }).error).toMatch(cause);
});

test('a lesson past a limit is refused, with that limit', () => {
  const refusal = (slides, title = '') => lessonLink({ title, slides }).error;
  expect(refusal(slidesOf(50))).toBeUndefined();
  expect(refusal(slidesOf(51))).toMatch(/at most 50/);
  expect(refusal([...slidesOf(1), { caption: 'x'.repeat(301), link: 'throw' }])).toMatch(
    /Slide 2.*300/,
  );
  expect(refusal(slidesOf(1), 'x'.repeat(101))).toMatch(/100/);
  expect(refusal(slidesOf(50, `count?${'name=Annabelle&'.repeat(300)}`))).toMatch(/250,000/);
});

test.each([
  ['lesson?id=throw&say=Hi&show=throw', /built-in/],
  ['lesson?say=Hi&show=throw&show=count', /1 caption for 2 slides/],
])('%s is reported', (text, cause) => {
  expect(readLink(text).faults[0].message).toMatch(cause);
});

function stubStore() {
  const store = { text: null, full: false };
  vi.stubGlobal('localStorage', {
    getItem: () => store.text,
    setItem(_key, text) {
      if (store.full) throw new Error('full');
      store.text = text;
    },
  });
  return store;
}

const openTab = () => createMemory(() => false).get(createDraftStore);
const add = (tab, id) => tab.edit(appendSlides([{ id, caption: '', link: 'throw' }]));
const savedSlides = () => openTab().state.get().draft.slides;

afterEach(() => vi.unstubAllGlobals());

test('two tabs keep each other’s slides, through any edit', () => {
  stubStore();
  const [one, other] = [openTab(), openTab()];
  add(one, 'a');
  add(one, 'b');
  add(other, 'c');
  one.edit(orderSlides(['b', 'a']));
  other.edit(changeSlide('a', { caption: 'Hi' }));
  one.edit(deleteSlide('b'));
  expect(savedSlides()).toMatchObject([{ id: 'a', caption: 'Hi' }, { id: 'c' }]);
});

test('a full store costs only the saving, which catches up when there is room', () => {
  const store = stubStore();
  const [one, other] = [openTab(), openTab()];
  store.full = true;
  add(one, 'a');
  expect(one.state.get()).toMatchObject({ saved: false, draft: { slides: [{ id: 'a' }] } });
  store.full = false;
  add(other, 'b');
  add(one, 'c');
  expect(one.state.get().saved).toBe(true);
  expect(savedSlides().map(({ id }) => id)).toEqual(['a', 'b', 'c']);
});

test.each([null, 7, { id: 'x', caption: 3 }])(
  'a stored slide of %j costs only itself',
  (damaged) => {
    const [first, last] = ['a', 'c'].map((id) => ({ id, caption: id, link: 'throw' }));
    stubStore().text = JSON.stringify({
      version: 1,
      data: { title: 'Queues', slides: [first, damaged, last] },
    });
    openTab().edit((draft) => ({ ...draft, title: 'Queues!' }));
    expect(savedSlides()).toMatchObject([first, { link: '' }, last]);
  },
);
