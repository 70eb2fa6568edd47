// Finds a color deck by evidence: a list whose cards keep coming back in another order.
import { t } from '../../../messages/t';
import { isSame } from '../../../programs/history';
import { listsIn, type State, type Timeline } from '../../../programs/timelines';
import type { ProgramTrace } from '../../../programs/trace';
import {
  type Parting,
  type Candidate,
  type TrackedDeck,
  likeliest,
  trackCards,
} from '../../../programs/trackedDeck';
import { sentences } from '../../../words';
import { DECK_LIMIT } from '../deck';
import { landing, sunk } from '../rules';
import { type ColorSetup, refusalOf, solve } from '../run';

type Cards = State<string[]>;

const sorted = (cards: readonly string[]): string => JSON.stringify(cards.toSorted());

/** From the deck of the input on, or else from a deck of the program's own that it goes on to shuffle. */
function fromStart(states: Cards[], deck: readonly string[], own: boolean): Cards[] {
  const shuffles = (cards: string[], index: number): boolean =>
    cards.length <= DECK_LIMIT &&
    states
      .slice(index + 1, index + 8)
      .some(({ value }) => !isSame(value, cards) && sorted(value) === sorted(cards));
  const start = states.findIndex(({ value }, index) =>
    own ? shuffles(value, index) : isSame(value, deck),
  );
  if (start < 0) return [];
  return states
    .slice(start)
    .filter(({ value }, index, all) => !isSame(value, all[index - 1]?.value));
}

/** The number of moves made by each state, and the first state that the rule cannot match. */
function countMoves(
  states: Cards[],
  gap: number,
): { made: number[]; wrong: number; before: string[] } {
  const start = states[0].value;
  const key = sorted(start);
  let [deck, moves, wrong, before] = [start, 0, -1, start];
  const made = states.map(({ value }, index) => {
    // In the middle of a move, the deck has a card too few or too many.
    if (index === 0 || sorted(value) !== key) return moves;
    const next = sunk(deck, landing(deck, gap));
    if (wrong < 0 && !isSame(value, next)) {
      // A program may sink the top card a place at a time, or start again to measure.
      const soon = states.slice(index, index + 2 * start.length);
      const isSinking = deck.some(
        (_, place) => place < landing(deck, gap) && isSame(value, sunk(deck, place)),
      );
      if (isSinking && soon.some((state) => isSame(state.value, next))) return moves;
      if (moves > 0 && isSame(value, start)) {
        deck = start;
        return (moves = 0);
      }
      [wrong, before] = [index, deck];
    }
    deck = value;
    return ++moves;
  });
  // A deck that never gets all its cards back went wrong when it last had them.
  const whole = states.findLastIndex(({ value }) => sorted(value) === key);
  const isSpoiled = wrong < 0 && whole < states.length - 2;
  return isSpoiled ? { made, wrong: whole + 1, before: deck } : { made, wrong, before };
}

function rate({ name, states }: Timeline<string[]>, gap: number): Candidate<ColorSetup> {
  const start = states[0].value;
  const { made, wrong, before } = countMoves(states, gap);

  function findParting(): Parting {
    const agreed = states.findLast(({ value }, index) => index < wrong && isSame(value, before));
    const [card, place] = [before[0], landing(before, gap) + 1];
    const sentence = sentences(
      t('Your deck differs from the rule’s at move {move, number}.', { move: made[wrong - 1] + 1 }),
      // Translators: {card} is what the top card shows, such as 0 or red.
      t('The rule moves the top {card} to place {place}.', { card, place }),
    );
    return { since: agreed?.step ?? 0, step: states[wrong].step, sentence, card };
  }

  function build(): TrackedDeck<ColorSetup> {
    const { setup, lastStep, measures } = solve({ deck: start, gap });
    const [transient, cycle] = [Number(measures.transient), Number(measures.cycle)];
    const parting = wrong > 0 ? findParting() : undefined;
    const moves = states.map(({ step, value: cards }, index) => {
      const count = step === parting?.step ? made[index - 1] + 1 : made[index];
      // Past its first repeat, the right deck goes round its cycle.
      const rightStep = count <= lastStep ? count : transient + ((count - transient) % cycle);
      return { step, game: 0, rightStep, cards };
    });
    return { name, games: [{ setup, start }], ...trackCards(moves), parting };
  }

  return {
    key: states.map(({ step }) => step).join(),
    merits: [
      Math.max(...made.slice(0, wrong < 0 ? undefined : wrong)),
      states.length,
      -states[0].step,
    ],
    build,
  };
}

export function track(
  [{ deck, gap }]: ColorSetup[],
  trace: ProgramTrace,
): TrackedDeck<ColorSetup>[] {
  const lists = listsIn(trace, true);
  const found = (own: boolean): Timeline<string[]>[] =>
    lists
      .map(({ name, states }) => ({ name, states: fromStart(states, deck, own) }))
      .filter(({ states }) => states.length > 0);
  const given = found(false);
  const moving = given.filter(({ states }) => states.length > 1);
  const decks = moving.length > 0 ? moving : found(true);
  // A program's own deck may be one that this gap refuses.
  const playable = (decks.length > 0 ? decks : given.slice(0, 1)).filter(
    ({ states }) => !refusalOf({ deck: states[0].value, gap }),
  );
  return likeliest(playable.map((timeline) => rate(timeline, gap)));
}
