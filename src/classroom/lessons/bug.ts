import { t } from '../../core/messages/t';
import type { ListedLesson } from './lesson';

const FAULTY = `n = int(input())
deck = list(range(1, n + 1))
while len(deck) > 1:
    print(deck.pop(0), end=" ")
    card = deck.pop(0)
    deck.insert(-1, card)
print(deck[0])
`;

const MENDED = FAULTY.replace('insert(-1, card)', 'append(card)');

const running = (program: string, query: string): string =>
  `#/throw?${query}&problem=2161&program=${encodeURIComponent(program)}`;

export const bug = (): ListedLesson => ({
  title: t('Hunt a bug to its line'),
  question: t('The answer is wrong. Where do the two decks part?'),
  cover: running(FAULTY, 'n=7'),
  audience: t('New programmers'),
  minutes: 10,
  slides: [
    {
      // Translators: keep each number, in digits.
      caption: t(
        'First find the right answer. Deal 7 cards, and note the order in which they come out.',
      ),
      link: '#/throw?n=7',
    },
    {
      caption: t(
        'This program should print that order. Read it, then run it and see whether it does.',
      ),
      link: running(FAULTY, 'n=7&until=0'),
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'A wrong answer does not say where. So shrink the test: the smallest deck that fails has 3 cards. Follow it until the two decks throw different cards.',
      ),
      link: running(FAULTY, 'n=3&until=8'),
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'Both decks threw card 1, and now they differ. Lines 3 to 6 ran in between, so look there first. Which of them did something that the rule does not?',
      ),
      link: running(FAULTY, 'n=3&step=8&until=8'),
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'Go back to just after card 1 was thrown, and take those lines one at a time. Watch where line 6 puts card 2.',
      ),
      link: running(FAULTY, 'n=3&step=4&until=6'),
    },
    {
      // Translators: keep each number, in digits. “insert” is code, and stays.
      caption: t(
        'Here insert puts a card before the last one, not after it. Change line 6 so that the card goes to the bottom, and run it again.',
      ),
      link: running(FAULTY, 'n=3&step=6&until=6'),
    },
    {
      // Translators: keep each number, in digits. “append” is code, and stays.
      caption: t(
        'Using append fixes it. But a single test proves little, so let it try every deck up to 50 cards.',
      ),
      link: running(MENDED, 'n=7'),
    },
  ],
});
