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
  question: t('The answer is wrong. Which line is to blame?'),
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
        'A wrong answer does not say where. So shrink the test: the smallest deck that fails has 3 cards. Follow it line by line.',
      ),
      link: running(FAULTY, 'n=3&until=5'),
    },
    {
      // Translators: keep each number, in digits.
      caption: t(
        'So far the decks agree, and the program holds card 2. Take the next step, and see where line 6 puts it.',
      ),
      link: running(FAULTY, 'n=3&step=5&until=6'),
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
