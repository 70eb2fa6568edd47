// A change of language renders the page again: its state stays, and none of its old words do.
import { expect, test } from 'vitest';
import {
  address,
  all,
  choose,
  click,
  field,
  fill,
  keys,
  main,
  open,
  press,
  reload,
  slider,
} from '../support/app';

const menu = () => document.querySelector('header select');

async function speak(locale) {
  await choose(menu(), locale);
  await expect.poll(() => document.documentElement.lang).toBe(locale);
}

const wordsOnPage = () => [
  main().textContent,
  ...Array.from(main().querySelectorAll('[aria-label]'), (one) => one.getAttribute('aria-label')),
];

test.each([
  '',
  'guide',
  'proof',
  'lesson',
  'lesson?id=throw&slide=7',
  'lesson?say=&show=throw%3Fn%3D0',
  'lesson?say=&show=throw%3Fn%3D0&edit=1',
  'search?n=5',
  'throw?n=0',
  'throw?n=5&view=list&step=2',
  'throw?n=5&view=queue&card=A&card=B&card=C&card=D&card=E&rhyme=eeny+meeny',
  'throw?n=3&hide=1&step=3',
  'throw?n=5&predict=1',
  'throw?view=judge',
  'count?to=14&view=mistakes&mistake=stuck-skip',
  'count?to=14&lang=pseudocode&name=Ana&name=Bo',
  'count?to=8&hide=1',
  'colors',
  'colors?view=map',
  'colors?view=layers&deck=0120323',
  'colors?deck=0110&hide=1&goal=cycle-4',
])('%s reads the same after a change of language as when opened in it', async (link) => {
  await open(link);
  await speak('uk');
  const changed = wordsOnPage();
  await reload();
  expect(changed).toEqual(wordsOnPage());
});

test('a half-typed guess and a refused text stay, and the refusal is said anew', async () => {
  await open('throw?n=12&hide=1');
  await keys('1');
  const guess = document.activeElement;
  await speak('es');
  expect(guess).toBeInTheDocument();
  expect(guess).toHaveValue('1');

  await speak('en');
  await open('throw?n=7');
  const cards = field('Cards');
  await fill(cards, '7x');
  await speak('es');
  expect(cards).toHaveValue('7x');
  expect(cards).toHaveAccessibleDescription(/no es un número/);
});

test('the deck editor stays open, and can still undo', async () => {
  await open('colors?deck=012');
  await click('Edit deck');
  await click('Add a card');
  await expect.poll(address).not.toBe('colors?deck=012');
  await speak('es');
  await click('Deshacer');
  await expect.poll(address).toBe('colors?deck=012');
});

test('a slide keeps its step and its changed set-up', async () => {
  await open('lesson?say=&show=throw%3Fn%3D5%26beside%3Dsetup');
  await fill('Cards', '9');
  await keys('{Enter}');
  await press('ArrowRight', 2);
  const timeline = slider();
  await speak('es');
  expect(all('slider')).toEqual([timeline]);
  expect(timeline).toHaveValue('2');
  expect(timeline).toHaveAttribute('max', '15');
});
