import { parseWhole } from '../input/number';
import { folded, tidy } from '../input/text';
import { fail, ok, type Parsed } from '../parsed';
import type { Question, Quiz } from '../puzzles/quiz';
import { listed, plural, quoted } from '../words';
import { labelOf, listCards } from './labels';
import { formatPattern, stepOfDiscard } from './pattern';
import { readPlayingCard } from './playingCards';
import { WHOLE_DECK_LIMIT } from './report';
import { startingDeck, type ThrowFrame, type ThrowRun } from './run';
import { phrasesOf, type ThrowSetup } from './setup';

/** Labels may repeat, and then any card that looks like the answer counts as it. */
function readCard(run: ThrowRun, typed: string, answer: number): Parsed<number> {
  const { faces, setup } = run;
  const bare = typed.replace(/^\s*(card|the\s)\s*/i, '');
  if (faces.length === 0) return parseWhole(bare, 1, setup.n);
  if (tidy(typed) === '') return fail('Type a card’s label.');

  const tests = [
    (text: string) => text === tidy(typed),
    (text: string) => [typed, bare].map(folded).includes(folded(text)),
    (text: string) => text === readPlayingCard(bare)?.text,
    (text: string) => /\p{L}/u.test(typed) && folded(text).startsWith(folded(typed)),
  ];
  const texts = [...new Set(faces.map(({ text }) => text))];
  const fits = tests.map((test) => texts.filter(test)).find(({ length }) => length > 0);
  if (!fits) return fail(`No card here is called ${quoted(tidy(typed))}.`);
  if (fits.length > 1)
    return fail(`More than one card fits. Type ${listed(fits.slice(0, 4), 'or')}.`);
  if (faces[answer - 1].text === fits[0]) return ok(answer);
  return ok(faces.findIndex(({ text }) => text === fits[0]) + 1);
}

const askForCard = (run: ThrowRun, prompt: string, answer: number): Question => ({
  prompt,
  answer,
  read: (typed) => readCard(run, typed, answer),
  name(card) {
    const { text, name } = labelOf(run, card);
    return card !== answer && text === labelOf(run, answer).text ? `that ${text}` : name;
  },
});

function describeDeck(run: ThrowRun): string {
  const { n, stacked, circle } = run.setup;
  const opening = circle
    ? 'The circle, clockwise from where the count starts'
    : 'The deck, top card first';
  if (!stacked && run.faces.length === 0 && n > 60) return `${opening}: 1 to ${n}, in order.`;
  if (n <= WHOLE_DECK_LIMIT) return `${opening}: ${listCards(run, startingDeck(run))}.`;
  return `The stacked deck has more than ${plural(WHOLE_DECK_LIMIT, 'card')}, so it is not listed.`;
}

export function describeMoves(setup: ThrowSetup): string {
  const phrases = phrasesOf(setup);
  if (setup.rhyme) return `The rhyme is “${phrases[0].text}”. A round is the whole rhyme.`;
  if (setup.spell) {
    return `The words are: ${phrases.map(({ text }) => text).join(', ')}. Only letters and digits count. A round is all the words, and then they start over.`;
  }
  const letters = setup.circle
    ? 'D puts a seat out, U passes one'
    : 'D is a discard, U is a move under';
  return `The pattern is ${formatPattern(setup.pattern)}, where ${letters}, and a number repeats the letter before it. A round is one pass through the pattern.`;
}

/** What the rule leaves unsaid about dealing any deck. */
export const howToDeal = (setup: ThrowSetup): string =>
  [
    describeMoves(setup),
    setup.circle ? 'Stop when one seat is left.' : 'Stop when one card is left.',
  ].join(' ');

export const quiz: Quiz<ThrowRun, ThrowFrame> = {
  briefing: (run) => [describeDeck(run), howToDeal(run.setup)],
  outcome: (run) =>
    askForCard(
      run,
      `${run.setup.circle ? 'Who' : 'Which card'} will be left at the end?`,
      run.remaining,
    ),
  move(run, { step, deck, next }) {
    if (!next) return undefined;
    const reveal = stepOfDiscard(run.pattern, next.discards + 1);
    const card = run.discarded[next.discards];
    const { name } = labelOf(run, card);
    const under = reveal - 1 - step;
    const laps = Math.floor(under / deck.length);
    const moved = [
      laps > 0 && plural(laps, 'whole lap'),
      listCards(run, deck.subarray(0, under % deck.length), 8),
    ];
    const mover = next.phrase ? quoted(next.phrase.text) : 'the pattern';
    const list = `(${moved.filter(Boolean).join(', then ')})`;
    const [prompt, atOnce, later] = run.setup.circle
      ? [
          'Who goes out next?',
          `No seat is passed first, so ${name} goes out.`,
          `First ${mover} passes ${plural(under, 'seat')} ${list}. Then ${name} goes out.`,
        ]
      : [
          'Which card is thrown away next?',
          `No card goes under first, so the top card is thrown away: ${name}.`,
          `First ${mover} moves ${plural(under, 'card')} under ${list}. That leaves ${name} on top.`,
        ];
    return { ...askForCard(run, prompt, card), reveal, explanation: under === 0 ? atOnce : later };
  },
};
