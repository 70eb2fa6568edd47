import { expect, test } from 'vitest';
import {
  address,
  alert,
  button,
  checkbox,
  click,
  field,
  fill,
  has,
  isDisabled,
  keys,
  open,
  retype,
  settled,
  user,
} from '../support/app';

const TWO = 'count?name=Ana&name=Bo';
const REGISTER = `Class 9C
No.\tSurname\tForename\tE-mail
1\tRoy\tIda\tida@school.example
2\tOrr\tMax\tmax@school.example
3\tLutz\tPia\tpia@school.example`;

test('a pasted table waits for the press, and only what is ticked is kept', async () => {
  await open(TWO);
  await fill('Names', REGISTER);
  expect(has('button', 'Use these 3 names')).toBe(true);
  expect(field('Players')).toHaveValue('2');

  await click(checkbox(/^Column 2: “Surname/));
  await click(checkbox(/^Row 4: “2, Orr/));
  await click('Use these 2 names');
  expect(has('dialog')).toBe(false);
  expect(field('Names')).toHaveValue('Ida\nPia');
  await expect.poll(address).toBe('count?name=Ida&name=Pia');
  const stored = [localStorage, sessionStorage].flatMap((storage) => Object.values(storage));
  expect(JSON.stringify([stored, history.state])).not.toMatch(/Max|Roy|school/);
});

test.each(['Cancel', 'Close'])('%s keeps the old list', async (name) => {
  await open(TWO);
  await fill('Names', REGISTER);
  await click(name);
  expect(has('dialog')).toBe(false);
  expect(field('Names')).toHaveValue('Ana\nBo');
  expect(address()).toBe(TWO);
});

test.each([
  [TWO, 3, 'Ana\nIda\nMax\nBo'],
  [TWO, 6, 'Ana\nBo\nIda\nMax'],
])('in %s, a paste at %i joins the names that are there', async (link, caret, names) => {
  await open(link);
  await click(field('Names'));
  field('Names').setSelectionRange(caret, caret);
  await user.paste('1. Ida\n2. Max');
  await settled();
  await click('Use these 2 names');
  expect(field('Names')).toHaveValue(names);
});

test('a paste that replaces the list is shown whole, though it ends as the old one did', async () => {
  await open(TWO);
  await fill('Names', 'Owls\nAna\nBo');
  expect(has('button', 'Use these 3 names')).toBe(true);
});

test('typed lines are taken as they stand, and deleting one changes no other', async () => {
  await open(TWO);
  await retype('Names', 'Mary Ann\nEmma 1\n2. Al');
  expect(has('dialog')).toBe(false);
  expect(field('Names')).toHaveAccessibleDescription('3 names: Mary Ann Emma 1 2. Al');
  await keys('{Backspace>13/}');
  await expect.poll(address).toBe('count?name=Mary+Ann');
});

test('one pasted line splits at once, unless it has an address', async () => {
  await open(TWO);
  await fill('Names', 'Ida, Max and Noé\n');
  expect(field('Players')).toHaveValue('3');
  await click('Keep “Max and Noé” together');
  expect(field('Players')).toHaveValue('2');
  await fill('Names', 'Pia Lutz <pia@school.example>');
  await click('Use this 1 name');
  await expect.poll(address).toBe('count?name=Pia+Lutz');
});

test('no names, or a name past the limit, cannot be used', async () => {
  await open(TWO);
  await fill('Names', `${'Title '.repeat(9)}\nIda`);
  expect(alert()).toHaveTextContent('too long');
  await user.click(button('Use these 2 names'));
  await click(checkbox(/^Row 1/));
  expect(isDisabled(button('Use this 1 name'))).toBe(false);
  await click(checkbox(/^Row 2/));
  await user.click(button('Use these 0 names'));
  expect(has('dialog')).toBe(true);
  expect(field('Names')).toHaveValue('Ana\nBo');
});

test('a seating plan of two columns is read cell by cell, as cards', async () => {
  await open('throw?card=Ada');
  await fill('Cards', 'Ida\tMax\nNoé\tPia');
  await click(checkbox('Read each cell as a card'));
  await click('Use these 4 cards');
  expect(field('Cards')).toHaveValue('Ida\nMax\nNoé\nPia');
});

test('one tick takes all rows, or none', async () => {
  await open(TWO);
  await fill('Names', REGISTER);
  await click(checkbox('All rows'));
  expect(has('button', 'Use these 4 names')).toBe(true);
  await click(checkbox('All rows'));
  expect(has('button', 'Use these 0 names')).toBe(true);
});

test('a rhyme of several lines needs no picker', async () => {
  await open('throw?rhyme=a+b');
  await fill('Rhyme', 'ip dip\nsky blue');
  expect(has('dialog')).toBe(false);
  expect(field('Rhyme')).toHaveAccessibleDescription(/^4 beats/);
});
