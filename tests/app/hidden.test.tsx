import { expect, test } from 'vitest';
import {
  alert,
  all,
  button,
  cards,
  click,
  field,
  fill,
  has,
  isDisabled,
  main,
  narration,
  one,
  open,
  press,
  slider,
  tab,
  teach,
  wordsIn,
} from '../support/app';
import { lessonOf } from '../support/lessonOf';

const heard = () => wordsIn(main());

test.each([
  ['throw?n=11', /\b6 remain|leaves 6|Remaining card: |[Cc]ard 6|place 6|= 6\b/],
  ['count?to=93&players=50', /[Pp]layer \d+ says 93|says 93(?!\?)|of 93 numbers/],
  ['colors?deck=012110234', /\b46\b|\b44\b/],
])(
  '%s gives nothing away in Guess, or on any tab of Present, until the last step',
  async (start, giveaway) => {
    await open(`${start}&hide=1&step=2`);
    expect(heard()).not.toMatch(giveaway);
    expect(has('tab')).toBe(false);
    await open(`${start}&hide=1&step=2&mode=present&beside=picture`);
    expect(tab('List')).toBeVisible();
    for (const view of all('tab', undefined, one('tablist', 'Views'))) {
      await click(view);
      expect(heard()).not.toMatch(giveaway);
    }
    expect(has('button', 'Save as CSV')).toBe(false);
    expect(has('region', 'Result')).toBe(false);
    await press('End');
    expect(narration().textContent).toMatch(giveaway);
    expect(heard()).toMatch(giveaway);
  },
);

test('in Present, the transport keeps the color deck’s length to itself', async () => {
  await open('colors?deck=012110234&step=12&mode=present');
  expect(slider()).toHaveAttribute('aria-valuetext', '12');
  expect(slider()).toHaveAttribute('max', '100');
  await press('End');
  expect(slider()).toHaveAttribute('max', '46');
});

test.each(['page', 'embed', 'pupil'])('Guess keeps it to itself too: %s', async (mode) => {
  await open(`colors?deck=012110234&step=12&hide=1&mode=${mode}`);
  expect(has('slider')).toBe(false);
  expect(heard()).not.toMatch(/\b46\b/);
  await press('End');
  expect(narration()).toHaveTextContent(/\b46\b/);
});

test('the chart of a hidden puzzle fills in as sizes are played to the end', async () => {
  const chart = () => one('img', /by deck size/);
  await open('throw?n=3&mode=present&hide=1&beside=picture');
  expect(chart()).toHaveAccessibleName(/for 0 sizes/);
  await press('End');
  await open('throw?n=5&mode=present&hide=1&beside=picture');
  expect(cards()).toHaveLength(5);
  await press('End');
  expect(narration()).toHaveTextContent('Card 2 is left.');
  await open('throw?n=6&mode=present&hide=1&beside=picture');
  expect(chart()).toHaveAccessibleName(/: 3 leaves 2, 5 leaves 2\.$/);
});

test('the layers and the map wait for a hidden answer', async () => {
  await open('colors?deck=0120323&view=layers&mode=present');
  expect(cards()).toHaveLength(7);
  expect(one('group', 'Stage')).not.toHaveTextContent('Layer');
  await press('End');
  expect(one('group', 'Stage')).toHaveTextContent('plays every 2nd move');

  await open('colors?view=map&mode=present&beside=picture');
  expect(main()).toHaveTextContent('would give the answer away');
  await press('End');
  expect(main()).toHaveTextContent('30 orders');
});

test('a picture that would give a hidden answer away leaves the stage in its place', async () => {
  await open(lessonOf(['A', 'throw?hide=1&view=why&beside=picture']));
  expect(cards()).toHaveLength(10);
});

test('a clip ends at the step that a Guess has reached', async () => {
  await open('colors?deck=012110234&step=3&hide=1');
  await teach('Save clip');
  expect(field('To step')).toHaveValue('3');
  await fill('To step', '46');
  expect(alert()).toHaveTextContent('1 to 3.');
  expect(isDisabled(button('Save'))).toBe(true);
});
