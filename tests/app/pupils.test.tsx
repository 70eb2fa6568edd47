// The pupils' link: what it holds, and that nothing on its page leads out of it.
import { inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { PUZZLES as RULES } from '../../src/core/puzzles/registry';
import {
  address,
  all,
  back,
  button,
  checkbox,
  click,
  field,
  has,
  keys,
  link,
  main,
  open,
  openElsewhere,
  press,
  result,
  select,
  status,
  tab,
  textsOf,
  wordsIn,
} from '../support/app';
import { PUZZLES } from '../support/giveaways';

const { assignment } = await RULES.throw.loadAssignment();
const setup = Object.fromEntries(
  Object.entries(RULES.throw.params).map(([key, param]) => [key, param.fallback]),
);
const [EMPTY, SOLUTION, MISTAKE] = assignment
  .starters({ setup }, 'python')
  .map(({ source }) => `program=${encodeURIComponent(source)}`);
const OWN = 'program=print(7)';

const lessonOf = (...slides) =>
  `lesson?${slides.map((slide) => `say=&show=${encodeURIComponent(slide)}`).join('&')}`;

/** The link in Share, unpacked. */
function shared() {
  const fragment = field('Link').value.split('#/')[1];
  if (!fragment.startsWith('z/')) return fragment;
  return String(inflateSync(Buffer.from(fragment.slice(2), 'base64url'))).replace(/&+$/, '');
}
const contents = () => status('What the link holds');
const editorText = () => {
  const holder = [...main().querySelectorAll('div')].find((div) => div.shadowRoot);
  return holder.shadowRoot.querySelector('.cm-content').textContent;
};

function expectAlone() {
  expect(select('Language of the page')).toBeInTheDocument();
  const ways = all('link').map((one) => one.getAttribute('href'));
  expect(ways.filter((href) => !href.includes('mode=pupil'))).toEqual([]);
  expect(has('navigation', /Pages|Activities/)).toBe(false);
  expect(has('contentinfo')).toBe(false);
  expect(
    textsOf(all('button', /Teach|Share|Reveal|Show me|my lesson|What next|solution|to the end/)),
  ).toEqual([]);
}

describe.each(['throw', 'count', 'colors'])('%s for pupils', (puzzle) => {
  test.each([
    'hide=1',
    'predict=1&until=2',
    'beside=code',
    'step=9999',
    'code=1',
    'code=1&lang=java&beside=code',
  ])('holds %s alone, in each of its tabs', async (query) => {
    await open(`${puzzle}?${query}&mode=pupil`);
    for (const each of [undefined, ...all('tab')]) {
      if (each) await click(each);
      expectAlone();
      expect(has('region', 'Program')).toBe(false);
      expect(main()).not.toHaveTextContent(/The solution|The right output/);
    }
  });
});

test('the result of another gap does not lead pupils to the search', async () => {
  await open('colors?gap=2&step=9999&mode=pupil');
  expect(result()).toHaveTextContent('Search for this gap’s records');
  expectAlone();
});

test.each(PUZZLES)('Watch of %s keeps its result for the last step', async (start, _, answer) => {
  await open(`${start}&mode=pupil`);
  expect(wordsIn(main())).not.toMatch(answer);
  await keys('{Control>}p{/Control}');
  await expect.poll(() => document.querySelector('article')).not.toBeNull();
  expect(wordsIn(document.querySelector('article').parentElement)).not.toMatch(answer);
  dispatchEvent(new Event('afterprint'));
  expect(result()).toHaveTextContent('It shows at the last step.');
  await press('End');
  expect(wordsIn(main())).toMatch(answer);
});

test('Back and Esc stay in the pupils’ link', async () => {
  await open('throw?n=5');
  await open('throw?n=5&hide=1&mode=pupil');
  await press('Escape');
  await back();
  await expect.poll(address).toBe('throw?n=5&hide=1&mode=pupil');
  expectAlone();
});

test('the solution that was left in this browser’s editor stays out of the pupils’', async () => {
  await open(`throw?${SOLUTION}`);
  expect(editorText()).toContain('popleft');
  await open('throw?code=1&mode=pupil');
  expect(editorText()).not.toContain('popleft');
  await open(`throw?${OWN}&mode=pupil`);
  await open('throw?code=1&mode=pupil');
  expect(editorText()).toBe('print(7)');
});

test.each([
  'lesson?id=cycles&slide=2',
  'lesson?id=search&slide=5',
  `${lessonOf('throw?code=1')}&edit=1`,
  lessonOf('throw?view=judge'),
  lessonOf('throw?hide=1'),
])('%s for pupils holds that lesson alone', async (lesson) => {
  await open(`${lesson}&mode=pupil`);
  expect(has('navigation', 'Slides')).toBe(true);
  expect(all('link', /proof|lesson/i)).toEqual([]);
  expect(has('button', /Teach|Share|Show me|my lesson|What next|solution/)).toBe(false);
  expect(main()).not.toHaveTextContent(/The solution|The right output/);
});

test('a pupils’ lesson ends in Start again', async () => {
  await open(`${lessonOf('throw', 'count')}&slide=2&mode=pupil`);
  await click('Start again');
  expect(button('Next slide')).toBeInTheDocument();
  expectAlone();
});

test.each([
  ['throw?n=5&step=3&hide=1', 'throw?n=5&hide=1&mode=pupil', 'answer hidden'],
  ['throw?n=5&step=2&predict=1', 'throw?n=5&step=2&predict=1&mode=pupil', 'every move'],
  ['throw?code=1&step=99', 'throw?hide=1&code=1&mode=pupil', 'no solution'],
  [`throw?${EMPTY}`, 'throw?hide=1&code=1&mode=pupil', 'no solution'],
  [`throw?${SOLUTION}&step=4`, 'throw?hide=1&code=1&mode=pupil', 'no solution'],
  [`throw?${OWN}&mode=present`, 'throw?hide=1&code=1&mode=pupil', 'no solution'],
  ['throw?n=5&step=3&view=why&beside=code&mode=present', 'throw?n=5&hide=1&mode=pupil', 'guess'],
  ['lesson?id=bug&slide=3&mode=present', 'lesson?id=bug&mode=pupil', 'slides show a program'],
  ['throw?n=5&step=3', 'throw?n=5&step=3', 'whole app'],
  ['throw?program=n', 'throw?program=n', 'program that is in the editor'],
  ['lesson?id=throw', 'lesson?id=throw', 'this lesson'],
])('Share %# starts with the likely link, and says what it holds', async (from, given, words) => {
  await open(from);
  await click('Share');
  await expect.poll(shared).toBe(given);
  expect(contents()).toHaveTextContent(words);
});

test('the solution goes only in a link that says so', async () => {
  await open(`throw?${SOLUTION}`);
  await click('Share');
  expect(has('checkbox', /Include/)).toBe(false);
  for (const kind of ['This screen', 'Embed']) {
    await click(tab(kind));
    await expect.poll(shared).toContain('popleft');
    expect(contents()).toHaveTextContent('with the solution in the editor');
  }
});

test('a bug hunt goes to pupils with its bug', async () => {
  await open(`throw?${MISTAKE}`);
  const bug = editorText();
  await click('Share');
  await expect.poll(shared).toContain('mode=pupil');
  await openElsewhere(shared());
  expect(editorText()).toBe(bug);
});

test('a teacher’s own program goes to pupils only when she includes it', async () => {
  await open(`throw?${OWN}`);
  await click('Share');
  await click(tab('For pupils'));
  expect(shared()).not.toContain('program');
  await click(checkbox('Include my program'));
  await openElsewhere(shared());
  expect(editorText()).toBe('print(7)');
  expectAlone();
});

test('a pupils’ lesson carries no program on its slides, unless they are included', async () => {
  await open(lessonOf('count?to=8', `throw?${SOLUTION}&step=3`, 'throw?beside=code'));
  await click('Share');
  await click(tab('For pupils'));
  await expect
    .poll(() => new URLSearchParams(shared().split('?').slice(1).join('?')).getAll('show'))
    .toEqual(['count?to=8', 'throw?hide=1&code=1', 'throw']);
  expect(contents()).not.toHaveTextContent('program');
  await click(checkbox('Include the programs'));
  await expect.poll(shared).toContain('popleft');
  expect(contents()).toHaveTextContent('2 slides show a program');
});

test('on the ordinary page, the words that are plain for pupils are links', async () => {
  await open('colors?step=9999');
  expect(link('proved here')).toHaveAttribute('href', '#/proof');
});
