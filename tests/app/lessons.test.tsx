import { expect, test } from 'vitest';
import {
  address,
  alert,
  all,
  back,
  button,
  cards,
  choose,
  click,
  field,
  has,
  isDisabled,
  keys,
  link,
  main,
  narration,
  open,
  press,
  reload,
  retype,
  slider,
  status,
  teach,
} from '../support/app';
import { lessonOf } from '../support/lessonOf';

const edit = (...slides) => open(`${lessonOf(...slides)}&edit=1`);

test('a slide’s place survives a reload, and one bad slide costs only itself', async () => {
  await open(lessonOf(['A', 'throw?n=0'], ['B', 'lesson?id=throw'], ['C', 'count?step=5&until=8']));
  expect(alert()).toHaveTextContent('too small');
  await press('PageDown');
  expect(alert()).toHaveTextContent('cannot contain a lesson');
  await press('PageDown');
  expect(slider()).toHaveValue('5');
  await click('Play');
  await expect.poll(address).toMatch(/slide=3&step=8$/);
  await expect.poll(() => button('Play')).toBeVisible();
  await reload();
  expect(slider()).toHaveValue('8');
});

test('the clicker goes back to the end of the slide before', async () => {
  await open('throw');
  await teach('Lessons');
  await click(link(/Why every deck ends in a cycle/));
  await click('Next slide');
  await press('End');
  const end = [status('Caption').textContent, slider().value];
  await press('Home');
  expect(slider()).not.toHaveValue(end[1]);
  await click('Next slide');
  expect(status('Caption').textContent).not.toBe(end[0]);
  await press('PageUp');
  expect([status('Caption').textContent, slider().value]).toEqual(end);
});

test('the arrows turn the slide after a typed answer, and go back to before a hidden one', async () => {
  await open(`${lessonOf(['A', 'throw?hide=1'], ['B', 'count?predict=1'])}&slide=2`);
  expect(main()).toHaveTextContent('Who says 100?');
  await keys('3{Enter}');
  await expect.poll(() => field('Who says 1?')).toHaveFocus();
  await press('ArrowLeft');
  expect(status('Caption').textContent).toBe('A');
  expect(cards()).toHaveLength(10);
});

test('a record deck on a slide plays inside the lesson', async () => {
  await open('lesson?id=search');
  await click(link('Play 001'));
  expect(cards()).toEqual(['0', '0', '1']);
  expect(address()).toBe('lesson?id=search');
});

test('a slide takes an answer, and the last one leads on', async () => {
  await open('lesson?id=throw');
  await click('2');
  await press('End');
  expect(narration().textContent).toBe('Card 2 is left. You were right!');
  expect(has('button', /Now try/)).toBe(false);

  await open('lesson?id=throw&slide=11');
  await click('What next');
  await click('Play it yourself');
  await expect.poll(address).toBe('throw?n=5&hide=1');
});

test('a language that is chosen on a slide holds for the lesson, its copy and the next lesson', async () => {
  await open('lesson?id=queue&slide=2&step=3');
  await choose('Language', 'Java');
  await expect.poll(address).toBe('lesson?id=queue&lang=java&slide=2&step=3');
  expect(status('Caption')).toHaveTextContent('remove() takes and add() puts');
  await click('Next slide');
  await click('Previous slide');
  expect(document.body).toHaveTextContent('new ArrayDeque');
  await click('Share');
  expect(field('Link').value).toContain('id=queue&lang=java');

  await open('lesson?id=queue&lang=java&edit=1');
  await expect.poll(() => localStorage.getItem('deckstep.lesson')).toContain('lang=java');
  await open('lesson?id=bug&lang=java&slide=7');
  await click('What next');
  await click(/Next lesson/);
  await expect.poll(address).toBe('lesson?id=queue&lang=java');
});

test('a chart’s slide has no transport and no rule, and one press turns it', async () => {
  await open(lessonOf(['A', 'throw?beside=picture'], ['B', 'colors?view=map&beside=picture']));
  expect(document.body).toHaveTextContent('cards in the deck');
  expect(document.body).not.toHaveTextContent('Throw the top card away');
  expect(has('button', 'Play')).toBe(false);
  await press('PageDown');
  expect(status('Caption').textContent).toBe('B');
  // The map follows the steps, so it keeps them.
  await press('PageDown');
  expect(slider()).toHaveValue('1');
});

test('a slide’s end stays with the slide, through Change and a reload', async () => {
  await edit(['A', 'throw?until=2']);
  await click('Change slide 1');
  await expect.poll(address).toBe('throw');
  await reload();
  await click('Next step');
  await click('Save to the slide');
  expect(field('From step 1 to')).toHaveValue('2');

  await click(all('link', 'Throwing cards')[0]);
  await expect.poll(address).toBe('throw?step=1');
  expect(has('button', 'Save to the slide')).toBe(false);
});

test('a replaced lesson comes back after Play, Back and a reload', async () => {
  await edit(['Mine', 'count']);
  expect(field('Caption')).toHaveValue('Mine');
  await open('lesson?id=throw&edit=1');
  await click('Replace my lesson');
  await click('Play the lesson');
  expect(status('Caption')).toHaveTextContent('Here are 5 cards.');
  await back();
  expect(button('Undo')).toBeVisible();
  await reload();
  await click('Undo');
  expect(field('Caption')).toHaveValue('Mine');
});

const captions = () => all('textbox', 'Caption').map(({ value }) => value);

test('Undo brings back the program that As took from a slide, and Redo takes it again', async () => {
  await edit(['A', 'throw?code=1&program=print(6)']);
  await choose('As', 'Watch');
  expect(document.body).toHaveTextContent('Slide 1 no longer has its program.');
  await click('Undo');
  expect(localStorage.getItem('deckstep.lesson')).toContain('program=print');
  await keys('{Control>}{Shift>}Z{/Shift}{/Control}');
  expect(localStorage.getItem('deckstep.lesson')).not.toContain('program=print');
});

test('Undo takes back one edit at a time, and a typed caption is one edit', async () => {
  await edit(['Mine', 'count']);
  await edit(['A', 'throw'], ['B', 'colors']);
  await click('Replace my lesson');
  await retype(all('textbox', 'Caption')[0], 'New');
  await click('Delete slide 2');
  const versions = [['New'], ['New', 'B'], ['A', 'B'], ['Mine']];
  for (const version of versions.slice(1)) {
    await click('Undo');
    expect(captions()).toEqual(version);
  }
  await reload();
  for (const version of versions.toReversed().slice(1)) {
    await click('Redo');
    expect(captions()).toEqual(version);
  }
  expect(isDisabled(button('Redo'))).toBe(true);
});

test('the slides in a version 1 record of Undo come back', async () => {
  const slide = (id) => ({ id, caption: id, link: '#/throw' });
  const record = (data) => JSON.stringify({ version: 1, data });
  localStorage.setItem('deckstep.lesson', record({ title: 'New', slides: [slide('d')] }));
  sessionStorage.setItem(
    'deckstep.undo',
    record([
      { removed: [slide('a'), slide('b')], index: 0, added: ['c', 'd'], title: 'Old' },
      { removed: [slide('c')], index: 0, added: [] },
    ]),
  );
  await open('lesson?edit=1');
  await click('Undo');
  expect(captions()).toEqual(['c', 'd']);
  await reload();
  await click('Undo');
  expect(captions()).toEqual(['a', 'b']);
  expect(field('Lesson title')).toHaveValue('Old');
});

test('slides that were saved with one id are edited apart', async () => {
  const twin = { id: 'a', caption: 'A', link: '#/throw' };
  const data = { title: '', slides: [twin, twin] };
  localStorage.setItem('deckstep.lesson', JSON.stringify({ version: 1, data }));
  await open('lesson?edit=1');
  await retype(all('textbox', 'Caption')[1], 'B');
  expect(captions()).toEqual(['A', 'B']);
});

test('Back in a presented lesson stays on its slide', async () => {
  await open(lessonOf(['A', 'throw'], ['B', 'count']));
  await teach('Present');
  await click('Next slide');
  await back();
  expect(status('Caption').textContent).toBe('B');
  expect(button('Stop presenting')).toBeVisible();
});
