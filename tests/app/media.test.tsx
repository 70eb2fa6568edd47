// Every medium against every state of hiding. The saved picture's file is in browser/files.spec.ts.
import { expect, test } from 'vitest';
import {
  alert,
  all,
  click,
  dialog,
  field,
  fill,
  keys,
  main,
  open,
  openElsewhere,
  press,
  teach,
  wordsIn,
} from '../support/app';
import { COMING_MOVE, PUZZLES } from '../support/giveaways';

const reveal = () => click('Reveal the result');

/** A state, its link, what the viewer then does, and the only media that show the answer. */
const STATES = [
  [
    'Watch',
    'mode=page',
    undefined,
    ['page', 'paper', 'picture', 'clip', 'thumbnail', 'slide', 'link'],
  ],
  ['Guess', 'hide=1', undefined, []],
  ['Guess at its end', 'hide=1', () => press('End'), ['page', 'picture', 'clip']],
  ['Ask me every move', 'predict=1', undefined, []],
  ['Present', 'mode=present', undefined, ['paper']],
  ['Present after the eye', 'mode=present', reveal, ['page', 'paper']],
  ['a presented Guess', 'mode=present&hide=1', undefined, []],
  ['a presented Guess after the eye', 'mode=present&hide=1', reveal, ['page']],
  ['Code without its solution', 'code=1&hide=1', undefined, []],
];

/** The words of a part, once it has its picture. */
async function read(find) {
  await expect.poll(() => find().querySelector('svg:not(.lucide), dl, table')).not.toBeNull();
  return wordsIn(find());
}

/** Reads each medium that a page offers, as its user would get it. */
async function readMedia(presenting) {
  const media = { page: await read(main) };
  for (const views of all('tablist', 'Views')) {
    const chosen = views.querySelector('[aria-selected=true]');
    for (const view of [...all('tab', undefined, views), chosen]) {
      await click(view);
      media.page += await read(main);
    }
  }

  await keys('{Control>}p{/Control}');
  media.paper = await read(() => document.querySelector('article').parentElement);
  dispatchEvent(new Event('afterprint'));

  await click('Share');
  const shared = field('Link').value.split('#/')[1];
  const sharing = wordsIn(dialog());
  await click('Close');

  if (!presenting) {
    await teach('Save picture');
    media.picture = await read(dialog);
    await click('Close');

    await teach('Save clip');
    media.clip = `It ends at ${field('To step').value}.`;
    await fill('To step', '999');
    media.clip += alert().textContent;
    await click('Close');

    await teach('Add to my lesson');
    await click('Open my lesson');
    media.thumbnail = await read(() => document.querySelector('ol > li [role=img]'));
    await click('Play the lesson');
    media.slide = await read(main);
  }

  await openElsewhere(shared);
  return { ...media, link: await read(main), sharing };
}

// What is hidden is decided once for all puzzles, so the later states each take one in turn.
const ON_EVERY_PUZZLE = ['Watch', 'Guess', 'Ask me every move'];

for (const [turn, [start, lastStep, answer]] of PUZZLES.entries()) {
  for (const [index, [state, query, act, showing]] of STATES.entries()) {
    if (!ON_EVERY_PUZZLE.includes(state) && index % PUZZLES.length !== turn) continue;
    test(`${start} in ${String(state)} shows its answer in: ${showing.join(', ') || 'nothing'}`, async () => {
      await open(`${start}&step=2&beside=picture&${String(query)}`);
      await act?.();
      const { sharing, ...media } = await readMedia(query.includes('present'));
      for (const [medium, words] of Object.entries(media)) {
        const giveaway = medium === 'clip' ? new RegExp(`\\b${lastStep}\\.`) : answer;
        const said = expect.soft(words, medium);
        (showing.includes(medium) ? said : said.not).toMatch(giveaway);
        if (query === 'predict=1' && medium !== 'paper') said.not.toMatch(COMING_MOVE);
      }
      if (!showing.includes('page')) expect(sharing).not.toMatch(answer);
    });
  }
}
