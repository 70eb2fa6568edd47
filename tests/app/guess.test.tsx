import { expect, test } from 'vitest';
import {
  all,
  button,
  cards,
  click,
  clipboard,
  dialog,
  field,
  findings,
  has,
  keys,
  narration,
  open,
  press,
  reload,
  status,
} from '../support/app';

async function play(guess) {
  await keys(`${guess}{Enter}`);
  await press('End');
}

test('the game is played by keyboard alone, with names, in Present', async () => {
  await open('count?name=Ana&name=Bo&name=Cy&to=8&hide=1&mode=present');
  expect(narration()).toHaveTextContent('Who says 8?');
  await keys('cy{Enter}');
  await press('ArrowRight', 8);
  expect(narration().textContent).toBe('Cy says 8. You were right!');
  expect(findings()).toEqual(['8 3 3 ✓']);
  await press('PageDown');
  expect(narration()).toHaveTextContent('Who says 12?');

  // A guess that is typed counts without Enter.
  await keys('bo');
  await press('PageDown');
  await press('End');
  expect(narration()).toHaveTextContent('Your guess (Bo) last spoke at');
});

test('an answer is typed only where it cannot be tapped, and there is no transport', async () => {
  await open('throw?n=6&hide=1');
  expect([has('textbox'), has('slider'), has('button', 'Last step')]).toEqual([
    false,
    false,
    false,
  ]);
  await open('throw?n=500&hide=1');
  expect(field('Which card will be left at the end?')).toBeVisible();
});

test('a guess in mid-run is tapped too, though some cards have gone', async () => {
  await open('throw?n=10&step=4&hide=1');
  expect([has('button', '4'), has('textbox')]).toEqual([true, false]);
});

test('only a set-up that was played out is a finding, and any empty place can be next', async () => {
  await open('throw?n=5&step=7&hide=1');
  await click('Try 9');
  expect(findings()).toEqual([]);
  await play(2);
  expect(findings()).toEqual(['9 2 ✓']);
  expect(button('Now try 10 cards')).toBeVisible();
});

test('a wrong guess is told when it goes out, and it stands', async () => {
  await open('throw?n=6&hide=1');
  await click('1');
  await click('Take back');
  await click('3');
  await press('ArrowRight', 2);
  expect(narration()).not.toHaveTextContent('went out');
  await press('ArrowRight');
  expect(narration()).toHaveTextContent('Your guess (card 3) went out at step 3.');

  // Neither going back nor a replay lets the right card be picked.
  await press('Home');
  expect(has('button', '4')).toBe(false);
  await press('End');
  await open('throw?n=6&hide=1');
  await reload();
  expect(has('button', '4')).toBe(false);
  await play(4);
  expect(narration()).toHaveTextContent('Card 4 is left. Your guess (card 3)');
  expect(findings()).toEqual(['6 4']);
});

test('clearing the findings clears their guesses and hints, and Undo brings all back', async () => {
  await open('throw?n=6&hide=1');
  await play(4);
  await click('Hint');
  await click('Clear findings');
  expect([findings(), status('Hint').textContent]).toEqual([[], '']);
  await click('Undo');
  expect(findings()).toEqual(['6 4 ✓']);
  expect(narration()).toHaveTextContent('You were right');
  expect(status('Hint')).toHaveTextContent('Hint 1 of 3');

  await click('Clear findings');
  await open('throw?n=6&hide=1');
  await press('End');
  expect(findings()).toEqual(['6 4']);
  expect(has('button', 'Undo')).toBe(false);
});

test('Show me comes after the third hint', async () => {
  await open('throw?n=4&hide=1&mode=pupil');
  for (const label of ['Hint', 'Next hint', 'Next hint']) {
    expect(has('button', 'Show me')).toBe(false);
    await click(label);
  }
  await click('Show me');
  expect(dialog()).toHaveTextContent('largest power of 2');
  expect(all('link', 'Explore it in Watch')).toEqual([]);
});

test('the game offers the test, and passing it leads to a friend and the next puzzle', async () => {
  await open('throw?n=3&hide=1&mode=pupil');
  for (const guess of [2, 4, 2, 4]) {
    await play(guess);
    expect(status('Hint').textContent).toBe('');
    await press('Enter');
  }
  await play(6);
  expect(status('Hint')).toHaveTextContent('Do you see a pattern?');
  await click('I know the rule');

  // A case cannot be dealt before it is answered, nor answered twice.
  await press('End');
  expect(narration()).toHaveTextContent('Test 1 of 3');
  await play(1);
  await click('Try again');
  await play(1);
  await click('Leave the test');
  await click('I know the rule');
  for (let passed = 0; passed < 3; passed++) {
    const n = Number(/\d+/.exec(narration().textContent));
    await play(2 * (n - 2 ** Math.floor(Math.log2(n))));
    await click('Continue');
  }
  expect(status('Verdict')).toHaveTextContent(/You found the rule.*last of \d+, \d+ and \d+ cards/);
  expect(findings()).toHaveLength(5);
  await click('Challenge a friend');
  expect(await clipboard()).toMatch(/#\/throw\?n=3&hide=1&mode=pupil$/);
  await click('See why it works');
  expect(dialog()).toHaveTextContent('largest power of 2');
  await click('Close');
  await click('Next puzzle: Counting game');
  expect(narration()).toHaveTextContent('Who says 8?');
  expect(has('button', 'Teach')).toBe(false);
});

test('hints and a half-passed test outlast a reload and a visit elsewhere, until cleared', async () => {
  await open('throw?n=6&hide=1');
  await play(4);
  await click('Hint');
  await click('I know the rule');
  const n = Number(/\d+/.exec(narration().textContent));
  await play(2 * (n - 2 ** Math.floor(Math.log2(n))));
  await click('Continue');
  const second = narration().textContent;
  expect(second).toContain('Test 2 of 3');

  await open('count');
  await open('throw?n=7&hide=1');
  await reload();
  expect(status('Hint')).toHaveTextContent('Hint 1 of 3');
  await click('I know the rule');
  expect(narration().textContent).toBe(second);

  await click('Clear findings');
  await click('I know the rule');
  expect(narration()).toHaveTextContent('Test 1 of 3');
});

test('the color move is shown on other cards before the first guess', async () => {
  await open('colors?deck=ABB&hide=1');
  for (const deck of ['ABAC', 'BACA', 'ABCA']) {
    expect(cards().join('')).toBe(deck);
    await click('Move it');
  }
  await click('Start');
  expect(cards().join('')).toBe('ABB');
  expect(document.querySelector('[data-playable=true]')).toBeNull();
  await play(2);
  await click('Now try another deck');
  expect(field('At which step does a deck first come back?')).toBeVisible();
});

test('another gap promises no rule', async () => {
  await open('colors?deck=ABB&gap=2&hide=1');
  await click('Skip');
  await play(3);
  expect(findings()).toEqual(['ABB 3 3 ✓']);
  expect([has('button', 'Hint'), has('button', 'I know the rule')]).toEqual([false, false]);
});

test('a test that is tried again never shows the deck whose answer was just given', async () => {
  await open('colors?deck=ABB&hide=1');
  await click('I know the rule');
  const answers = [];
  for (let attempt = 0; attempt < 8; attempt++) {
    await play(3);
    answers.push(/The answer: (\d+)/.exec(narration().textContent)[1]);
    await click('Try again');
  }
  expect(answers.filter((answer, at) => answer === answers[at - 1])).toEqual([]);
});
