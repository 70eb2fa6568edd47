import { isolated, t } from '../../core/messages/t';
import type { Language } from '../../core/puzzles/solution';
import { type ListedLesson, withListing } from './lesson';

/** How a language's listing takes and puts a card, and its slow and fast ways to keep a queue. */
type Calls = [take: string, put: string, slow: string, fast: string];

const PYTHON: Calls = ['popleft()', 'append()', 'list.pop(0)', 'deque'];

const CALLS: Partial<Record<Language, Calls>> = {
  javascript: ['shift()', 'push()', 'shift()', 'deck[top++]'],
  cpp: ['pop()', 'push()', 'vector.erase()', 'queue'],
  java: ['remove()', 'add()', 'ArrayList.remove(0)', 'ArrayDeque'],
};

export function queue(language: Language): ListedLesson {
  const [take, put, slow, fast] = (CALLS[language] ?? PYTHON).map((code) => isolated(code, true));
  const listing = withListing('throw', language);
  return {
    title: t('What a queue costs'),
    question: t('An array or a ring buffer: does it matter?'),
    cover: '#/throw?n=4&step=2&view=queue',
    audience: t('Programmers'),
    minutes: 15,
    slides: [
      {
        caption: t(
          'This deck is a queue. It needs just two operations: take a card from the front, which is the top, and put one at the back.',
        ),
        link: '#/throw?n=6&until=2',
      },
      {
        // Translators: take and put are names in a program, such as popleft() and append().
        caption: t(
          'In code, {take} takes and {put} puts. The lit line is the next move. How many operations does a round make on the deck?',
          { take, put },
        ),
        link: `#/throw?n=6&${listing}`,
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'Here are two ways to store it. The array keeps the front card at index 0. Take that card. How many others must be written again?',
        ),
        link: '#/throw?n=6&view=queue&until=1',
      },
      {
        // Translators: keep each number, in digits. Write “head” and “tail” as the picture does.
        caption: t(
          'All 5. The ring buffer wrote none: only its head moved on, to index 1. Its tail is the next free slot. Where will card 2 go?',
        ),
        link: '#/throw?n=6&view=queue&step=1&until=2',
      },
      {
        // Translators: keep each number, in digits. Write “head” and “tail” as the picture does.
        caption: t(
          'To index 0, for 1 write. Head and tail count modulo 6, so the slots are used again. Watch the head go from 5 to 0.',
        ),
        link: '#/throw?n=6&view=queue&step=2&until=6',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'In all, 6 cards cost the array 29 writes, and the ring buffer 4. What do you expect for 12 cards, and for 60?',
        ),
        link: '#/throw?n=6&view=queue&step=9',
      },
      {
        // Translators: keep O(n), O(1), n² and n.
        caption: t(
          'To take a card is O(n) in the array, and O(1) in the ring buffer. So a whole deal grows like n² in one, and like n in the other.',
        ),
        link: '#/throw?n=6&view=cost&beside=picture',
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'For 1,000,000 cards, the array writes about 1,000,000 times as much as the ring buffer. The answer is the same.',
        ),
        link: '#/throw?n=1000000&view=queue&step=1999997',
      },
      {
        // Translators: slow and fast are names in a program, such as list.pop(0) and deque.
        caption: t(
          'So know your library. Taking the front card with {slow} can move all the others. This program uses {fast}, which moves none.',
          { slow, fast },
        ),
        link: `#/throw?n=1000000&until=2&${listing}`,
      },
    ],
  };
}
