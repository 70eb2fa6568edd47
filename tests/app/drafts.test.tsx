import { expect, test, vi } from 'vitest';
import { alert, all, click, dialog, has, one, open, reload, textsOf } from '../support/app';

const store = (data) =>
  localStorage.setItem('deckstep.programs', JSON.stringify({ version: 1, data }));
const stored = () => JSON.parse(localStorage.getItem('deckstep.programs')).data['throw python'];
const listed = () => textsOf([...dialog().querySelectorAll('pre')]);
const OLDER = Array.from({ length: 20 }, (_, index) => `print(${index})`);

test('closing the notice keeps every earlier draft, and so does a 21st', async () => {
  store({ 'throw python': { source: 'mine', typed: true, replaced: OLDER } });
  await open('throw?code=1&program=linked');
  await click('Dismiss');
  await reload();
  expect(has('button', 'Undo')).toBe(false);
  await click('Earlier drafts');
  expect(listed()).toEqual(['mine', ...OLDER]);
  await click(all('button', 'Open this draft').at(-1));
  expect(stored().source).toBe('print(19)');
});

test('Delete removes one earlier draft, and can be undone', async () => {
  store({ 'throw python': { source: 'mine', typed: true, replaced: ['a', 'b'] } });
  await open('throw?code=1');
  await click('Earlier drafts');
  for (const name of ['Draft 1', 'Draft 2'])
    await click(one('button', 'Delete', one('group', name)));
  await click(one('button', 'Undo', one('group', 'Draft 2')));
  expect(listed()).toEqual(['b']);
  expect(stored()).toMatchObject({ source: 'mine', replaced: ['b'] });
});

test('a draft is named as unsaved until it is saved, whatever else saves', async () => {
  let isFull = true;
  const records = new Map();
  vi.stubGlobal('localStorage', {
    getItem: (key) => records.get(key),
    setItem(key, text) {
      if (isFull && text.includes('large')) throw new Error('full');
      records.set(key, text);
    },
  });
  await open('throw?code=1&program=large');
  await open('count?code=1&program=small');
  expect(records.get('deckstep.programs')).toContain('small');
  expect(alert()).toHaveTextContent('your Python program for “Throwing cards”');
  isFull = false;
  await open('count?code=1&program=other');
  expect(has('alert')).toBe(false);
  expect(stored().source).toBe('large');
});
