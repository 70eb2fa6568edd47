import { expect, test } from 'vitest';
import {
  address,
  alert,
  all,
  button,
  cards,
  click,
  clipboard,
  fill,
  has,
  isDisabled,
  keys,
  main,
  narration,
  open,
  press,
  reload,
  status,
  wordsIn,
} from '../support/app';
import { lessonOf } from '../support/lessonOf';

async function answer(question, text) {
  await expect.poll(main).toHaveTextContent(question);
  await keys(`${text}{Enter}`);
}

async function pick(...names) {
  for (const name of names) await click(name);
}

test('a Predict exercise, with a wrong pick explained and a score to copy', async () => {
  await open('throw?n=4&predict=1');
  await pick('4');
  await answer('Which card is thrown away next?', 'card 1');
  expect(status('Feedback')).toHaveTextContent('Right: card 1');

  await pick('2');
  expect(status('Feedback')).toHaveTextContent(
    'Not right: card 2. First, 1 card goes to the bottom (2). Next, card 3 is thrown away.',
  );
  await click('Continue');
  await expect.poll(() => cards('Discarded')).toEqual(['1', '3']);
  await answer('Which card is thrown away next?', '9');
  expect(alert()).toHaveTextContent('1 to 4');
  await pick('2');

  await expect.poll(() => status('Score')).toHaveTextContent('2 of 3 moves right');
  expect(narration()).toHaveTextContent('Card 4 remains');
  await click('Copy score');
  expect(await clipboard()).toMatch(
    /throw\?n=4&predict=1[^]*2 of 3 moves right.*card 4\) was right/,
  );
  await expect.poll(address).toBe('throw?n=4&predict=1');
});

test.each([
  ['throw?n=5', [false, false]],
  ['count?players=4', [false, false]],
  ['colors?deck=0120323', [true, false]],
  ['throw?n=5000', [true, true]],
])('%s has a field only for an answer that cannot be tapped', async (start, fields) => {
  await open(`${start}&predict=1`);
  const forOutcome = has('textbox');
  if (forOutcome) await fill(/\?$/, '2');
  await click(forOutcome ? 'Guess' : '2');
  await expect.poll(() => isDisabled(button('Finish'))).toBe(false);
  expect([forOutcome, has('textbox')]).toEqual(fields);
});

test('Predict takes a name, typed or tapped', async () => {
  await open('throw?card=Ada&card=Bo&card=Cy&card=Di&rhyme=eeny+meeny+miny&circle=1&predict=1');
  await answer('Who will be left at the end?', 'ada');
  await pick('Cy');
  expect(status('Feedback')).toHaveTextContent('Right: Cy');
});

for (const [start, guess, right, secret] of [
  [
    'count?name=Ana&name=Bo&name=Cy&step=7&mistake=else-if',
    'bo',
    /^Cy$/,
    /is next|reverses,|Reverse\b(?! on)|Counterclockwise/,
  ],
  ['colors?deck=0120323&step=0', '8', /place 5/, /Next,|last 0|transient|of 8/],
]) {
  test.each(['page', 'present', 'embed'])(
    `Predict withholds the next move of ${String(start)} in mode %s`,
    async (mode) => {
      await open(`${String(start)}&predict=1&mode=${mode}`);
      await answer('?', guess);
      await press('End');

      expect(wordsIn(main())).not.toMatch(secret);
      expect(wordsIn(main())).not.toContain('move-arrow');
      expect([...all('slider'), ...all('region', 'Result'), ...all('tab')]).toEqual([]);
      await pick(right);
      expect(status('Feedback')).toHaveTextContent('Right');
    },
  );
}

test('an exercise survives a reload, and its score carries a name', async () => {
  await open('count?to=3&predict=1');
  await pick('3', '1', '5');
  expect(status('Feedback')).toHaveTextContent('Not right: player 5');
  await reload();
  expect(status('Feedback')).toHaveTextContent('Not right: player 5');
  await click('Finish');
  await fill('Your name', 'Chloé');
  await click('Copy score');
  expect(await clipboard()).toContain('Name: Chloé. Score: 1 of 2');
});

test('an embed that is opened directly keeps its exercise, and Finish can be undone', async () => {
  await open('count?predict=1&mode=embed');
  await pick('3', '1');
  await click('Finish');
  await reload();
  expect(status('Score')).toHaveTextContent('1 of 1 move right');
  await click('Go on');
  await pick('2');
  expect(status('Feedback')).toHaveTextContent('2 of 2');
});

test('a Predict slide ends where the teacher ends it', async () => {
  await open(lessonOf(['A', 'count?step=5&until=7&predict=1']));
  await pick('1', '6', '7');
  await expect
    .poll(() => status('Score'))
    .toHaveTextContent('2 of 2 moves right, from step 5 to 7');
});
