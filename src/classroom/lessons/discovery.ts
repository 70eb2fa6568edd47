import { t } from '../../core/messages/t';
import type { ListedLesson } from './lesson';

/** The class collects results, says a rule and tests it. Only the last slides explain it. */
export const discovery = (): ListedLesson => ({
  title: t('Which card is left?'),
  question: t('Can you name the last card without dealing?'),
  cover: '#/throw?n=5&step=2',
  audience: t('Age {age} and up', { age: 12 }),
  minutes: 25,
  slides: [
    {
      // Translators: keep each number, in digits.
      caption: t('Here are 5 cards. Which one will be left at the end? Vote, and then deal.'),
      link: '#/throw?n=5&hide=1',
    },
    {
      // Translators: keep each number, in digits.
      caption: t('5 cards leave card 2. Does one more card change that?'),
      link: '#/throw?n=6&hide=1',
    },
    {
      // Translators: keep each number, in digits.
      caption: t('5 cards leave card 2, and 6 leave card 4. Which cards never seem to last?'),
      link: '#/throw?n=7&hide=1',
    },
    {
      // Translators: keep each number, in digits.
      caption: t('So far we have had card 2, then 4, then 6. What do you expect now, and why?'),
      link: '#/throw?n=8&hide=1',
    },
    {
      // Translators: keep each number, in digits.
      caption: t('Card 2, 4, 6, 8. But this deck has no card 10. So what happens now?'),
      link: '#/throw?n=9&hide=1',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'Back to card 2! Share out the decks of 2 to 17 cards, deal them in pairs, and list the results on the board. Which decks leave their bottom card?',
      ),
      link: '#/throw?n=12&hide=1',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'Each bar is one deck, up to 64 cards. Find yours. What do you notice? Say a rule in your own words.',
      ),
      link: '#/throw?n=12&beside=picture',
    },
    {
      // Translators: keep each number, in digits.
      caption: t('Put your rule to the test. What does it say for 20 cards?'),
      link: '#/throw?n=20&hide=1',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'Why do 2, 4, 8 and 16 cards leave their bottom card? Go through this deck once. How many cards are left, and which is at the bottom?',
      ),
      link: '#/throw?n=8',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'This deck began with 10 cards. After 2 rounds it has 8, and you know what 8 cards do. So which card must be left?',
      ),
      link: '#/throw?n=10&step=4&hide=1',
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'Is this your rule? Take away the largest power of 2 below the number of cards, and double the rest. For 10, take away 8 and get card 4. Now try 100.',
      ),
      link: '#/throw?n=100&hide=1',
    },
  ],
});
