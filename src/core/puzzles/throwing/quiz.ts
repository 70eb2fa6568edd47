import { parseWhole } from '../../input/number';
import { foldText, tidy } from '../../input/text';
import { t } from '../../messages/t';
import { fail, ok, type Parsed } from '../../parsed';
import { listed, quoted, sentences } from '../../words';
import type { Question, Quiz } from '../quiz';
import { WHOLE_DECK_LIMIT } from './conclusion';
import { type CardLabel, labelOf, listCards, nameOf } from './labels';
import { describeMove } from './narration';
import { formatPattern, stepOfDiscard } from './pattern';
import { playingName, readPlayingCard } from './playingCards';
import { startingDeck, type ThrowFrame, type ThrowMove, type ThrowRun } from './run';
import { phrasesOf, type ThrowSetup } from './setup';

/** Labels may repeat, and then any card that looks like the answer counts as it. */
function readCard(run: ThrowRun, typed: string, answer: number): Parsed<number> {
  const { faces, setup } = run;
  const bare = typed.replace(/^\s*(card|the\s)\s*/i, '');
  const isTyped = (text: string): boolean => [typed, bare].map(foldText).includes(foldText(text));
  if (faces.length === 0) {
    const card = /\d+/.exec(typed)?.[0] ?? '';
    return parseWhole(isTyped(t('card {card}', { card })) ? card : bare, 1, setup.n);
  }
  if (tidy(typed) === '') return fail(t('Type a card’s label.'));

  const namesake = faces.findIndex(({ text, distinct }) => distinct !== text && isTyped(distinct));
  if (namesake >= 0) return ok(namesake + 1);

  const tests: ((face: CardLabel) => boolean | undefined)[] = [
    ({ text }) => text === tidy(typed),
    ({ text }) => isTyped(text),
    ({ text }) => text === readPlayingCard(bare)?.text,
    (face) => isTyped(nameOf(face)) || (face.playing && isTyped(playingName(face.playing))),
    // A language may put an article before the rank.
    ({ playing }) => playing && foldText(playingName(playing)).endsWith(` ${foldText(typed)}`),
    ({ text }) => /\p{L}/u.test(typed) && foldText(text).startsWith(foldText(typed)),
  ];
  const fits = tests
    .map((test) => [...new Set(faces.filter(test).map(({ text }) => text))])
    .find(({ length }) => length > 0);
  if (!fits) return fail(t('No card here is called {text}.', { text: quoted(tidy(typed)) }));
  if (fits.length > 1) {
    const labels = listed(fits.slice(0, 4), 'or');
    return fail(t('More than one card fits. Type {labels}.', { labels }));
  }
  if (faces[answer - 1].text === fits[0]) return ok(answer);
  return ok(faces.findIndex(({ text }) => text === fits[0]) + 1);
}

const askForCard = (run: ThrowRun, prompt: string, answer: number): Question => ({
  prompt,
  answer,
  hasNames: run.faces.length > 0,
  read: (typed) => readCard(run, typed, answer),
  name(card) {
    const face = labelOf(run, card);
    return card !== answer && face.distinct === labelOf(run, answer).distinct
      ? t('another card marked {label}', { label: face.text })
      : nameOf(face);
  },
});

function describeDeck(run: ThrowRun): string {
  const { n, stacked, circle } = run.setup;
  const isPlain = !stacked && run.faces.length === 0 && n > 60;
  if (!isPlain && n > WHOLE_DECK_LIMIT) {
    return t(
      'The stacked deck has more than {most, plural, one {# card} other {# cards}}, so it is not listed.',
      { most: WHOLE_DECK_LIMIT },
    );
  }
  const cards = isPlain ? t('1 to {n}, in order', { n }) : listCards(run, startingDeck(run));
  return circle
    ? t('The circle, clockwise from where the count starts: {cards}.', { cards })
    : t('The deck, top card first: {cards}.', { cards });
}

export function describeMoves(setup: ThrowSetup): string {
  const words = phrasesOf(setup)
    .map(({ text }) => text)
    .join(', ');
  if (setup.rhyme) return t('The rhyme is “{words}”. A round is the whole rhyme.', { words });
  if (setup.spell) {
    return t(
      'The words are: {words}. Only letters and digits count. A round is all the words, and then they start over.',
      { words },
    );
  }
  const pattern = formatPattern(setup.pattern);
  return sentences(
    setup.circle
      ? t('The pattern is {pattern}, where D puts a seat out and U passes one.', { pattern })
      : t('The pattern is {pattern}, where D throws a card away and U moves one under the deck.', {
          pattern,
        }),
    t('A number repeats the letter before it. A round is one pass through the pattern.'),
  );
}

/** The details that someone needs, beyond the short rule, to deal a deck by hand. */
export const howToDeal = (setup: ThrowSetup): string =>
  sentences(
    describeMoves(setup),
    setup.circle ? t('Stop when one seat is left.') : t('Stop when one card is left.'),
  );

/** Lists the cards that `count` moves under take from the top of a deck. */
function listMoved(run: ThrowRun, deck: Int32Array, count: number): string {
  const laps = Math.floor(count / deck.length);
  const cards = listCards(run, deck.subarray(0, count % deck.length), 8);
  if (laps === 0) return cards;
  if (count % deck.length > 0)
    return t('{laps, plural, one {# whole lap} other {# whole laps}}, then {cards}', {
      laps,
      cards,
    });
  // Translators: in a lap, every card has one turn.
  return t('{laps, plural, one {# whole lap} other {# whole laps}}', { laps });
}

/** Says which cards go under before the next one is thrown away. */
function describeMoved(run: ThrowRun, deck: Int32Array, count: number): string {
  const { circle } = run.setup;
  if (count === 0)
    return circle ? t('No seat is passed first.') : t('No card goes to the bottom first.');
  const cards = listMoved(run, deck, count);
  return circle
    ? t('First, {count, plural, one {# seat is} other {# seats are}} passed ({cards}).', {
        count,
        cards,
      })
    : t('First, {count, plural, one {# card goes} other {# cards go}} to the bottom ({cards}).', {
        count,
        cards,
      });
}

function whatToSay({ setup }: ThrowRun, { phrase }: ThrowMove): string | undefined {
  if (!phrase) return undefined;
  const words = quoted(phrase.text);
  return setup.spell ? t('Spell {word}.', { word: words }) : t('Say {words}.', { words });
}

export const quiz: Quiz<ThrowRun, ThrowFrame> = {
  briefing: (run) => [describeDeck(run), howToDeal(run.setup)],
  choices: (_run, { deck }) => deck.length,
  outcome: (run) =>
    askForCard(
      run,
      run.setup.circle
        ? t('Who will be left at the end?')
        : t('Which card will be left at the end?'),
      run.remaining,
    ),
  move(run, { step, deck, next }) {
    if (!next) return undefined;
    const reveal = stepOfDiscard(run.pattern, next.discards + 1);
    const card = run.discarded[next.discards];
    const under = reveal - 1 - step;
    const prompt = run.setup.circle
      ? t('Who goes out next?')
      : t('Which card is thrown away next?');
    const explanation = sentences(
      under > 0 && whatToSay(run, next),
      describeMoved(run, deck, under),
      describeMove(run, { card, letter: 'D' }, 'next'),
    );
    return { ...askForCard(run, prompt, card), reveal, explanation };
  },
};
