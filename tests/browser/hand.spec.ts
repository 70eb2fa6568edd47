import { expect } from '@playwright/test';
import { centerOf, handOn, PHONE } from '../support/hand';
import { boxesOf, test } from '../support/page';

test.use({ reducedMotion: 'no-preference' });

const slot = (page) => page.locator('[data-mark=slot]').first();
const inHand = (page) => centerOf(page.locator('[data-in-hand]'));
const nth = (list, index) => (_page, app) => app.cards(list).nth(index);

/** A link, a wrong and a right place to drop its next card, and the rule that a miss brings up. */
const MOVES = [
  ['throw?step=0', nth('Deck', 3), slot, 'Next, card 1 is thrown away'],
  ['throw?step=1', nth('Discarded', 0), slot, 'Next, card 2 goes to the bottom'],
  ['count?step=7', nth('Players', 7), nth('Players', 5), '7 is a multiple of 7'],
  ['colors?deck=0120323&step=0', nth('Deck', 3), nth('Deck', 4), 'last 0 is in place 4'],
];

for (const touch of [false, true]) {
  test.describe(touch ? 'by touch' : 'by mouse', () => {
    if (touch) test.use(PHONE);

    const mode = touch ? 'page' : 'present';

    test(`a tap or a right drop makes the move, and a wrong drop springs back: ${mode}`, async ({
      page,
      app,
    }) => {
      const hand = await handOn(page, touch);
      for (const [link, wrong, right, rule] of MOVES) {
        const step = Number(/step=(\d+)/.exec(link)[1]);
        await app.open(`${String(link)}&mode=${mode}`);
        await expect(app.slider).toHaveValue(String(step));
        await app.landed();
        const before = await boxesOf(page.locator('[role=listitem]'));

        await hand.drag(await inHand(page), await centerOf(wrong(page, app)));
        await expect(app.narration).toContainText(rule);
        await app.landed();
        expect(await boxesOf(page.locator('[role=listitem]'))).toEqual(before);

        await hand.drag(await inHand(page), await centerOf(right(page, app)));
        await expect(app.slider).toHaveValue(String(step + 1));
        await app.landed();

        const top = await inHand(page);
        await hand.tap(top);
        await hand.tap(top);
        await expect(app.slider).toHaveValue(String(step + 3));
        expect(await page.evaluate(() => scrollY)).toBe(0);
      }
    });

    test('in Predict, a drop on a seat or a place is the answer, and a tap gives none away', async ({
      page,
      app,
    }) => {
      const hand = await handOn(page, touch);
      await app.open('count?step=7&predict=1');
      await app.button('1').click();
      await expect(page.locator('[data-question]')).toContainText('Who says 8?');
      await expect(app.button('Finish')).toBeEnabled();
      await hand.tap(await inHand(page));
      await hand.drag(await inHand(page), await centerOf(app.button('8')));
      await expect(app.status('Feedback')).toContainText('Not right: player 8');

      await app.open('colors?deck=0120323&predict=1');
      await app.field('At which step does a deck first come back?').fill('8');
      await app.button('Guess').click();
      await expect(page.locator('[data-question]')).toContainText(
        'The top 0 goes in after which place?',
      );
      await expect(app.button('Finish')).toBeEnabled();
      await hand.drag(await inHand(page), await centerOf(app.cards().nth(4)));
      await expect(app.status('Feedback')).toHaveText('Right: place 5. So far, 1 of 1.');
    });

    test('in Ask me every move, a card is thrown by a drag to the pile, and a wrong one is told', async ({
      page,
      app,
    }) => {
      const hand = await handOn(page, touch);
      async function drag(card, to) {
        await expect(app.button('Finish')).toBeEnabled();
        await app.landed();
        await hand.drag(await centerOf(app.button(card)), await centerOf(to));
      }
      await app.open('throw?n=5&predict=1');
      await app.button('2').click();
      await drag('1', slot(page));
      await expect(app.status('Feedback')).toHaveText('Right: card 1. So far, 1 of 1.');

      // The question is which card goes out, so a drop at the deck's bottom is no answer.
      await drag('2', app.button('5'));
      await app.landed();
      await expect(app.cards()).toHaveText(['2', '3', '4', '5']);
      await drag('3', slot(page));
      await expect(app.status('Feedback')).toHaveText('Right: card 3. So far, 2 of 2.');
      await expect(app.cards()).toHaveText(['4', '5', '2']);

      await drag('4', slot(page));
      await expect(app.status('Feedback')).toContainText(
        'Not right: card 4. First, 1 card goes to the bottom (4).',
      );
      await expect(app.cards('Discarded')).toHaveText(['1', '3']);
    });

    test('in Guess, cards are dragged to the pile and under the deck, once there is a guess', async ({
      page,
      app,
    }) => {
      const hand = await handOn(page, touch);
      async function dragTop(to) {
        await app.landed();
        await hand.drag(await centerOf(app.cards().first()), await centerOf(to));
      }
      await app.open('throw?n=5&hide=1');
      await app.button('2').click();
      await dragTop(slot(page));
      await expect(app.cards('Discarded')).toHaveText(['1']);
      await dragTop(app.cards('Discarded'));
      await expect(app.narration).toContainText(/Not there.*card 2 goes to the bottom/);
      await expect(app.cards()).toHaveText(['2', '3', '4', '5']);
      await dragTop(slot(page));
      await expect(app.cards()).toHaveText(['3', '4', '5', '2']);
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe that starts on any other card scrolls the page', async ({ page, app }) => {
    await app.open('throw');
    const from = await centerOf(app.cards().nth(7));
    await (await handOn(page, true)).drag(from, { ...from, y: from.y - 200 });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await expect(app.slider).toHaveValue('0');
  });
});
