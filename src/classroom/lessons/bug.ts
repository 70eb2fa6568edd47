import { isolated, t } from '../../core/messages/t';
import { isRunnable, type ProgramLanguage } from '../../core/programs/languages';
import type { Language } from '../../core/puzzles/solution';
import type { ListedLesson } from './lesson';

/** A wrong program, its mistake and the mend. In each language, lines 3 to 6 do the same. */
const PROGRAMS: Record<ProgramLanguage, { source: string; mistake: string; mend: string }> = {
  python: {
    source: `n = int(input())
deck = list(range(1, n + 1))
while len(deck) > 1:
    print(deck.pop(0), end=" ")
    card = deck.pop(0)
    deck.insert(-1, card)
print(deck[0])
`,
    mistake: 'insert(-1, card)',
    mend: 'append(card)',
  },
  javascript: {
    source: `const n = Number(require("fs").readFileSync(0, "utf8"));
const deck = Array.from({ length: n }, (_, k) => k + 1);
while (deck.length > 1) {
  process.stdout.write(deck.shift() + " ");
  const card = deck.shift();
  deck.splice(-1, 0, card);
}
console.log(deck[0]);
`,
    mistake: 'splice(-1, 0, card)',
    mend: 'push(card)',
  },
};

/** Its programs have to run in the page, so any other language gets Python. */
export function bug(asked: Language): ListedLesson {
  const language = isRunnable(asked) ? asked : 'python';
  const { source, mistake, mend } = PROGRAMS[language];
  const running = (query: string, program = source): string =>
    `#/throw?${query}&problem=2161&lang=${language}&program=${encodeURIComponent(program)}`;
  return {
    title: t('Hunt a bug to its line'),
    question: t('The answer is wrong. Where do the two decks part?'),
    cover: running('n=7'),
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
        link: running('n=7&until=0'),
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'A wrong answer does not say where. So shrink the test: the smallest deck that fails has 3 cards. Follow it until the two decks throw different cards.',
        ),
        link: running('n=3&until=8'),
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'Both decks threw card 1, and now they differ. Lines 3 to 6 ran in between, so look there first. Which of them did something that the rule does not?',
        ),
        link: running('n=3&step=8&until=8'),
      },
      {
        // Translators: keep each number, in digits.
        caption: t(
          'Go back to just after card 1 was thrown, and take those lines one at a time. Watch where line 6 puts card 2.',
        ),
        link: running('n=3&step=4&until=6'),
      },
      {
        // Translators: keep each number, in digits. code is a call such as insert(-1, card).
        caption: t(
          'Here {code} puts a card before the last one, not after it. Change line 6 so that the card goes to the bottom, and run it again.',
          { code: isolated(mistake, true) },
        ),
        link: running('n=3&step=6&until=6'),
      },
      {
        // Translators: keep each number, in digits. code is a call such as append(card).
        caption: t(
          'Using {code} fixes it. But a single test proves little, so let it try every deck up to 50 cards.',
          { code: isolated(mend, true) },
        ),
        link: running('n=7', source.replace(mistake, mend)),
      },
    ],
  };
}
