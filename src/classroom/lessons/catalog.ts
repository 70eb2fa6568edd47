import type { LessonSetup } from '../../core/links/lessonPage';
import { t } from '../../core/messages/t';
import type { Language } from '../../core/puzzles/solution';
import { bug } from './bug';
import { cycles } from './cycles';
import { discovery } from './discovery';
import { type Lesson, type ListedLesson, ownLesson, withListing } from './lesson';
import { queue } from './queue';

/**
 * By the id in a lesson's link. Tests check every number in a caption, so write them as digits.
 * A slide that asks for an outcome is a Guess.
 */
export const lessons: Record<string, (language: Language) => ListedLesson> = {
  throw: discovery,
  count: (language) => ({
    title: t('Why a right answer can hide a wrong program'),
    question: t('Your program says who says 100. Is it right?'),
    cover: '#/count?players=8&step=2',
    audience: t('New programmers'),
    minutes: 15,
    slides: [
      {
        // Translators: keep each number, in digits.
        caption: t(
          '10 players count around a circle. A multiple of 7 reverses the direction. Who says 8?',
        ),
        link: '#/count?to=8&hide=1',
      },
      {
        // Translators: keep each number, in digits.
        caption: t('A multiple of 11 skips a player. Player 3 says 11, so player 1 says 12.'),
        link: `#/count?to=14&step=10&${withListing('count', language)}`,
      },
      {
        // Translators: keep each number, in digits.
        caption: t('At 77 both rules apply. Player 5 says it, and player 3 says 78.'),
        link: '#/count?to=79&step=75',
      },
      {
        // Translators: keep each number, in digits.
        caption: t('Player 1 says 100. A program that prints this looks right, but it may not be.'),
        link: '#/count?step=97',
      },
      {
        // Translators: keep each number, in digits. A flag is a true-or-false variable.
        caption: t(
          'This program never clears its skip flag. At 13 it goes wrong, and gives the turn to a seat that does not exist.',
        ),
        link: '#/count?to=16&mistake=stuck-skip&step=10',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'Yet it too has player 1 saying 100. Of 9 common mistakes, 5 end on the right answer.',
        ),
        link: '#/count?mistake=stuck-skip&step=98',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'It is luck: by 100 the moves forward and back cancel exactly. Player 1 says it with 6 players too, or with any number.',
        ),
        link: '#/count?players=6&step=98&beside=picture',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'And this mistake hides until 78. One final answer is a weak test, so check the whole run.',
        ),
        link: '#/count?to=80&mistake=else-if&step=75',
      },
    ],
  }),
  colors: (language) => ({
    title: t('Why every deck ends in a cycle'),
    question: t('Could a deck go on changing forever?'),
    cover: '#/colors?deck=0110',
    audience: t('Age {age} and up', { age: 12 }),
    minutes: 10,
    slides: [
      {
        caption: t(
          'Find the last card of the top card’s color. The top card goes in after the card that follows it. When will this deck come back?',
        ),
        link: '#/colors?deck=0120323&hide=1',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'A card with no match moves down one place. These cards swap forever, in a cycle of 2.',
        ),
        link: '#/colors?deck=01',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'Not every deck returns to its start. Each dot is one order of these cards. Follow ours: it wanders for 6 moves, then falls into a cycle of 2.',
        ),
        link: '#/colors?deck=01112&view=map&beside=picture',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'No deck wanders forever. These 5 cards have only 30 orders, so within 30 moves some order must come again. When do you think it will?',
        ),
        link: '#/colors?hide=1',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'And only one line leads on from each dot, since the order alone decides the move. Step 9 is step 5 again, so from there on everything repeats.',
        ),
        link: '#/colors?view=map&beside=picture',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'That holds wherever you start. Here are all 180 orders of these 6 cards. Choose any dot: it runs into one of 10 cycles.',
        ),
        link: '#/colors?deck=011023&view=map&beside=picture',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'So a program need only remember the decks it has seen. This one stops after 6 moves.',
        ),
        link: `#/colors?deck=0012&${withListing('colors', language)}`,
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'The way can be long. Of these 15,120 orders, ours takes 44 moves to reach a cycle of 2.',
        ),
        link: '#/colors?deck=012110234&step=40&view=map&beside=picture',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'With a fixed rule and only so many orders, a deck must repeat. Even these 14 cards do, after 318 moves.',
        ),
        link: '#/colors?deck=01112345326546&step=315',
      },
    ],
  }),
  bug,
  queue,
  cycles,
  search: () => ({
    title: t('How to cover billions of decks'),
    question: t('How can a browser try them all in seconds?'),
    cover: '#/search?n=6&measure=repeat',
    audience: t('Programmers'),
    minutes: 15,
    slides: [
      {
        // Translators: keep each number, in digits.
        caption: t(
          'We want the deck that takes longest to repeat. Renaming colors changes nothing, so 3 cards make only 5 decks. We can try them all.',
        ),
        link: '#/search?n=3&measure=repeat',
      },
      {
        // Translators: keep each number, in digits.
        caption: t('5 cards make 52 decks. This is the first of the slowest, with 9 moves.'),
        link: '#/colors',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'Soon there are too many to try. 8 cards make 4,140 decks, and 14 make 190,899,322.',
        ),
        link: '#/search?n=8&measure=repeat',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'But a move looks only at the top card and its last match. Here the 3 and the 4 never reach the top. We never needed to know them.',
        ),
        link: '#/colors?deck=001234',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'So deal the cards face down, and choose a color only at the top. For 4 cards, the first 4 choices cover all 15 decks.',
        ),
        link: '#/search?n=10&beside=picture',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'Many choices lead to the same position, which is solved once. For 10 cards, 1,534 positions stand for 115,975 decks.',
        ),
        link: '#/search?n=10&measure=repeat',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'Decide late, and never solve anything twice. Start the search: 16 cards make 10,480,142,147 decks, but only 363,429 positions.',
        ),
        link: '#/search?n=16&measure=repeat',
      },
    ],
  }),
};

/** The lesson that a link names or holds. */
export const lessonOf = (setup: LessonSetup): Lesson | undefined =>
  setup.id in lessons ? lessons[setup.id](setup.lang) : ownLesson(setup);
