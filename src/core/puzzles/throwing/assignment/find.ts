// Finds decks by evidence: a deck holds all its cards in order before any is dealt.
import { t } from '../../../messages/t';
import { indexAt, isSame } from '../../../programs/history';
import { listsIn, numbersIn, type State, type Timeline } from '../../../programs/timelines';
import type { ProgramTrace } from '../../../programs/trace';

type Cards = State<string[]>;

/** One deck of an input, from when it is complete. `game` is its place in the input. */
export interface FoundDeck {
  game: number;
  states: Cards[];
}

export interface DeckView {
  name: string;
  /** The array, if the deck is what lies past an index of it. */
  array?: string;
  decks: FoundDeck[];
}

/** Whether these are the cards 1, 2, 3 and so on, or 0, 1, 2. */
const isInOrder = (cards: string[]): boolean =>
  /^[01]$/.test(cards[0]) &&
  cards.every((card, index) => card === String(Number(cards[0]) + index));

/** Whether a deck that is being built gets one more card, at either end. */
const grows = (before: string[], after: string[] = []): boolean =>
  after.length === before.length + 1 && isInOrder(after);

/** A lone 1 could be anything, so it is a deck only if the input asks for one card. */
const isNear = (length: number, size: number): boolean =>
  length === 1 ? size === 1 : Math.abs(size - length) <= 1;

/** Splits a list's states into the decks of an input's sizes. Without sizes, a program builds its own. */
function split(states: Cards[], sizes?: number[]): FoundDeck[] {
  const decks: FoundDeck[] = [];
  for (let index = 0; index < states.length; index++) {
    const current = decks.at(-1);
    const next = (current?.game ?? -1) + 1;
    const { value } = states[index];
    if (isSame(value, current?.states.at(-1)?.value ?? null)) continue;

    // Cards that are left over from the last deck may happen to be in order too.
    const isOld = (card: string): boolean => states[index - 1].value.includes(card);
    if (
      next < (sizes?.length ?? Infinity) &&
      isInOrder(value) &&
      !(current && value.every(isOld))
    ) {
      let full = index;
      const isDeckOfOne = sizes?.[next] === 1 && value.length === 1 && value[0] === '1';
      while (!isDeckOfOne && grows(states[full].value, states[full + 1]?.value)) full++;
      // The cards 0 to n are not yet the deck, if the program goes on to drop the 0.
      const rest = states[full].value.slice(1);
      if (rest[0] === '1' && rest.length === sizes?.[next] && isSame(rest, states[full + 1]?.value))
        full++;

      const { length } = states[full].value;
      // A program may be a card out, or read its input and yet deal another deck.
      const near = sizes?.findIndex((size, game) => game >= next && isNear(length, size)) ?? -1;
      const game = near >= 0 ? near : length > 2 && !(current && sizes) ? next : -1;
      if (game >= 0) {
        decks.push({ game, states: [states[full]] });
        index = full;
        continue;
      }
    }
    current?.states.push(states[index]);
  }
  return decks;
}

/** Without the empty places that an array is given beforehand. */
const filled = (cards: string[]): string[] =>
  cards.slice(0, cards.findLastIndex((card) => !/^(0|None|null|undefined)$/.test(card)) + 1);

/** Whether an array gains cards and keeps the old ones, so that its deck must start at an index. */
function onlyGrows({ states }: Timeline<string[]>): boolean {
  const lengths = states.map(({ value }) => filled(value).length);
  const copies = states.some(({ value }) => new Set(filled(value)).size < filled(value).length);
  const shrinks = lengths.filter((length, index) => length === lengths[index - 1] - 1).length;
  return copies && shrinks <= 1;
}

/** An index of the head starts at 0 or 1, and goes up until the next deck starts it again. */
const couldBeHead = ({ states }: Timeline<number>): boolean =>
  states.length > 1 &&
  states.every(
    ({ value }, index) => value >= 0 && (value <= 1 || value >= states[index - 1]?.value),
  );

function pastHead(array: Timeline<string[]>, head: Timeline<number>): Cards[] {
  const steps = new Set([...array.states, ...head.states].map(({ step }) => step));
  return [...steps]
    .sort((a, b) => a - b)
    .flatMap((step) => {
      const cards: Cards | undefined = array.states[indexAt(array.states, step)];
      const start = head.states[indexAt(head.states, step)]?.value ?? 0;
      return cards ? [{ step, value: filled(cards.value).slice(start) }] : [];
    });
}

/** Every way in which a trace's lists can be read as the decks of an input. */
export function findViews(trace: ProgramTrace, sizes?: number[]): DeckView[] {
  const heads = numbersIn(trace).filter(couldBeHead);
  return listsIn(trace)
    .flatMap((list): DeckView[] => {
      const { name, states } = list;
      const upsideDown = states.map(({ step, value }) => ({ step, value: value.toReversed() }));
      return [
        { name, decks: split(states, sizes) },
        // Translators: a program's list, read backward.
        { name: t('{list}, from its end', { list: name }), decks: split(upsideDown, sizes) },
        ...(onlyGrows(list) ? heads : []).map((head) => ({
          // Translators: a program's list, read from the place that a variable holds.
          name: t('{list}, from {variable}', { list: name, variable: head.name }),
          array: name,
          decks: split(pastHead(list, head), sizes),
        })),
      ];
    })
    .filter(({ decks }) => decks.length > 0);
}
