import { expect, test, vi } from 'vitest';
import {
  alert,
  back,
  button,
  choose,
  click,
  clipboard,
  fill,
  isDisabled,
  link,
  main,
  one,
  open,
  press,
  reload,
  result,
  rows,
  saved,
  status,
  textsOf,
  unfold,
} from '../support/app';

const KEY = 'deckstep.search';
const records = () => textsOf(rows('Records'));
const searched = () => records().filter((row) => !row.includes('found earlier'));

async function searchTo15() {
  await open('search?n=15');
  expect(searched()).toHaveLength(14);
  await click('Start');
  expect(records()[14]).toContain('here');
}

// OEIS A360360, A360361 and A360362, by Pontus von Brömssen (CC BY-SA 4.0, The OEIS Foundation).
const TERMS = [
  '1 2 2 2 4 4 8 8 16 16 32 32 64 64',
  '0 0 1 4 6 11 18 24 44 58 96 120 210 254',
  '1 2 3 6 9 13 20 30 46 74 106 152 242 318',
].map((line) => line.split(' '));

test('opening the page finds the published rows, and each record plays with a click', async () => {
  await open('search');
  expect(searched()).toHaveLength(14);
  const column = (index) =>
    textsOf(
      rows('Records')
        .slice(0, 14)
        .map((row) => row.children[index]),
    );
  expect([2, 3, 4].map(column)).toEqual(TERMS);
  expect(main()).toHaveTextContent('All 14 rows match the OEIS');
  expect(main().textContent.match(/agrees up to 14 cards/gi)).toHaveLength(2);
  expect(records()[21]).toMatch(/4,168.*found earlier/);
  expect(link('A360361')).toHaveAttribute('href', 'https://oeis.org/A360361');
  expect(link('Play 01200321345')).toBeVisible();

  await click('First repeat');
  await click(link('Play 01112343324'));
  expect(result()).toHaveTextContent('106 first repeat');
  await back();
  expect(button('First repeat')).toHaveAttribute('aria-pressed', 'true');
});

test('long rows survive a reload, unless their decks do not replay', async () => {
  await searchTo15();
  await reload();
  expect(records()[14]).toContain('saved');
  await click('Start');
  expect(main()).toHaveTextContent('For 15 cards,');

  localStorage.setItem(KEY, localStorage.getItem(KEY).replace('432', '433'));
  await reload();
  expect(main()).toHaveTextContent('All 14 rows match');
  expect(records()[14]).toContain('found earlier');
});

function refuse() {
  throw new Error('refused');
}

test.each([
  ['damaged', () => localStorage.setItem(KEY, '{"version":1,"da'), 'saved here'],
  ['newer', () => localStorage.setItem(KEY, '{"version":2}'), 'would not save'],
  [
    'full',
    () => vi.stubGlobal('localStorage', { getItem: () => null, setItem: refuse }),
    'would not save',
  ],
  [
    'blocked',
    () => vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(refuse),
    'would not save',
  ],
])('a %s store costs nothing but the saving', async (_, spoil, message) => {
  spoil();
  await searchTo15();
  expect(main()).toHaveTextContent(message);
});

test('a clicker starts the search on the lesson’s last slide, and its rows are saved', async () => {
  await open('lesson?id=search&slide=7');
  expect(main()).toHaveTextContent('All 14 rows match');
  expect(button('First repeat')).toHaveAttribute('aria-pressed', 'true');
  expect(isDisabled(button('Start'))).toBe(false);
  await press('PageDown');
  expect(searched()).toHaveLength(16);
  expect(localStorage.getItem(KEY)).toMatch(/"n":15,.*"n":16,/);
});

test('the census counts every deck and confirms its row', async () => {
  await open('search');
  await unfold('Census of every deck');
  await fill('Census size', '10');
  expect(status('Second method')).toHaveTextContent('all 115,975 decks one by one confirms row 10');
  expect(textsOf([...one('list', /by cycle/).children]).join('; ')).toBe(
    '1: 1; 2: 64,999; 4: 14,875; 8: 27,396; 16: 8,704',
  );
  await fill('Census size', '13');
  expect(alert()).toHaveTextContent('1 to 12');
});

test('rows export in the chosen format, and say which were found earlier', async () => {
  await open('search');
  await click('Export');
  await click('Save');
  expect((await saved()).text).toMatch(
    /\n5,52,4,00121,6,01112,9,01102,searched\n[^]*\n22,.*,earlier\n$/,
  );
  await choose('Format', 'A360361, transient: b-file');
  await click('Save');
  expect(await saved()).toEqual({
    name: 'b360361.txt',
    text: expect.stringMatching(/^# Found earlier.*\n1 0\n2 0\n3 1\n/),
  });
  await choose('Format', 'A360360, cycle: terms');
  await click('Copy');
  expect(await clipboard()).toContain('1, 2, 2, 2, 4');
});

test('another gap has its own rows, and nothing that is known only for a gap of 1', async () => {
  await open('search');
  await fill('Gap', '2');
  expect(records()).toHaveLength(13);
  expect(records()[9]).toMatch(/Cycle lengths 1, 2, 3, 5, 6, 9, 10, 12, 18, 24, 27, 45, 63$/);
  expect(main()).toHaveTextContent(/not proved.*multiple of 3.*agrees up to 13 cards/);
  expect(main().textContent).not.toMatch(/OEIS|A360|power of 2|best known|found earlier/);

  await unfold('Census of every deck');
  expect(status('Second method')).toHaveTextContent('confirms row 7');
  await click(link('Play 0122232443'));
  expect(result()).toHaveTextContent('45 transient');
});

test('each gap’s long rows are saved apart, and export with their move', async () => {
  await open('search?gap=2');
  await click('Start');
  await reload();
  expect(records()[13]).toContain('saved here');
  expect(localStorage.getItem(KEY)).toBeNull();

  await click('Export');
  await choose('Format', 'Gap 2, cycle: b-file');
  await click('Save');
  expect(await saved()).toEqual({
    name: 'deckstep-gap2-cycle-bfile.txt',
    text: expect.stringMatching(/^# Gap 2\. .*\n1 1\n[^]*\n14 189\n$/),
  });
});

test('a target past the gap’s limit says where the search stops, and why', async () => {
  await open('search?gap=4&n=21');
  expect(main()).toHaveTextContent(/stops at 16 cards, since one more would need 3\.4.GB/);
  expect(main()).toHaveTextContent(/Up to 16 cards: about .* and 970.MB here/);
});
