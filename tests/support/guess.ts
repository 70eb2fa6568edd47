import { expect } from '@playwright/test';

const lastCardOf = (n) => 2 * (n - 2 ** Math.floor(Math.log2(n))) || n;

/** Answers the open case of the throwing rule's test from its number of cards, and deals it. */
export async function answerCase(app, answerTo = lastCardOf) {
  await expect(app.narration).toContainText(app.say('Use your rule'));
  const n = Number(/\d+/.exec(await app.narration.textContent()));
  for (const key of [...String(answerTo(n)).split(''), 'Enter']) await app.press(key);
  await app.button('Deal').waitFor();
  await app.press('End');
}

export async function passTest(app) {
  for (let passed = 0; passed < 3; passed++) {
    await answerCase(app);
    await app.button('Continue').click();
  }
}
