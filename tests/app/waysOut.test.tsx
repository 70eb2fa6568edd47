// Every way in which a Guess leaves the page, against every state of its round.
import { describe, expect, test } from 'vitest';
import {
  all,
  button,
  cards,
  checkbox,
  choose,
  click,
  field,
  has,
  keys,
  main,
  one,
  open,
  openElsewhere,
  press,
  tab,
  teach,
} from '../support/app';

const ANSWER = 'Card 2 is left.';
const fragmentIn = (text) => /#\/([^"]*)/.exec(text)[1].replaceAll('&amp;', '&');

/** Guess has no slider, so a step is known by its deck. */
const DECKS = { 0: '12345', 3: '452', 5: '24' };
const expectAt = (step) => expect(cards().join('')).toBe(DECKS[step]);

/** Each state of a round of 5 cards, and the step at which its link must open. */
const STATES = {
  'not begun': [async () => {}, 0],
  guessed: [() => keys('4{Enter}'), 0],
  'half dealt': [() => press('ArrowRight', 3), 3],
  finished: [() => press('End'), 0],
  'finished and rewound': [() => press('End').then(() => press('ArrowLeft', 2)), 5],
};

async function playMyLesson() {
  await click('Open my lesson');
  await click('Play the lesson');
}

async function followShared() {
  await click('Share');
  await click(tab('This screen'));
  await openElsewhere(fragmentIn(field('Link').value));
}

/** Each way out: where it starts, and how it leads to what a pupil then sees. */
const WAYS = {
  Share: ['throw?n=5&hide=1', followShared],
  'Share in Present': ['throw?n=5&hide=1&mode=present', followShared],
  'Add to my lesson': ['throw?n=5&hide=1', () => teach('Add to my lesson').then(playMyLesson)],
  'Start at slide 2': [
    'lesson?say=&show=count&say=&show=throw%3Fn%3D5%26hide%3D1&slide=2',
    async () => {
      await click('Share');
      await click(checkbox('Start at slide 2'));
      await openElsewhere(fragmentIn(field('Link').value));
    },
  ],
};

describe.each(Object.entries(WAYS))('%s', (_, [start, leave]) => {
  test.each(Object.entries(STATES))(
    'keeps the answer of a round that is %s',
    async (name, [play, step]) => {
      await open(start);
      await play();
      expect(main().textContent.includes(ANSWER)).toBe(name === 'finished');
      await leave();
      expectAt(step);
      expect(main()).not.toHaveTextContent(ANSWER);
    },
  );
});

test.each([
  [3, 3],
  [7, 0],
])('a slide at step %i that becomes a Guess opens at step %i', async (added, opened) => {
  await open(`throw?n=5&step=${added}`);
  await teach('Add to my lesson');
  await click('Open my lesson');
  await choose('As', 'Guess');
  await click('Play the lesson');
  expectAt(opened);
  expect(main()).not.toHaveTextContent(ANSWER);
});

test('a finished Guess that is saved to its slide opens at its start', async () => {
  await open('throw?n=5&hide=1');
  await teach('Add to my lesson');
  await click('Open my lesson');
  await click('Change slide 1');
  await press('End');
  await click('Save to the slide');
  await click('Play the lesson');
  expectAt(0);
});

test.each([
  ['predict=1', false],
  ['hide=1', false],
  ['view=sizes', true],
])(
  'in Present, Ask me every move goes off to the activity before it: %s',
  async (query, isWatch) => {
    await open(`throw?n=5&${query}&mode=present`);
    if (button('Ask me every move').ariaPressed !== 'true') await click('Ask me every move');
    await click('Ask me every move');
    expect(has('button', 'Picture')).toBe(isWatch);
    await click('Stop presenting');
    expect(all('region', 'Result')).toHaveLength(Number(isWatch));
  },
);

test('in Present, the chart takes this deck’s answer back with the last step', async () => {
  await open('throw?n=5&mode=present&beside=picture');
  const chart = () => one('img', /remaining card by deck size/);
  await press('End');
  expect(chart()).toHaveAccessibleName(/5 leaves 2/);
  await press('Home');
  expect(chart()).not.toHaveAccessibleName(/5 leaves 2/);
});
