import type { Frame, Run } from '../puzzle';
import type { Deck } from './deck';
import { landing, lastMatch, measure, type Measures, sink } from './rules';

export const MOVE_LIMIT = 5_000_000;

/** Moves between checkpoints: the most that a frame has to replay. */
const STRIDE = 128;

export type ColorSetup = { deck: Deck };

export interface ColorRun extends Run<ColorSetup> {
  /** Undefined when the first repeat lies past the move limit. */
  measures?: Measures;
  /** The order of the cards at every checkpoint, end to end. A card is its index in the set-up. */
  checkpoints: Uint8Array;
}

/** A move of the top card. Its places are indexes into the deck before the move. */
export interface ColorMove {
  label: string;
  lastMatch: number;
  landing: number;
}

export interface ColorFrame extends Frame {
  /** Each card's index in the set-up, top first, which tells cards of one color apart. */
  cards: Uint8Array;
  deck: Deck;
  made?: ColorMove;
  next?: ColorMove;
}

/** A card's color is the index of the first card with its label. */
export const colorsOf = (deck: Deck): Uint8Array =>
  Uint8Array.from(deck, (label) => deck.indexOf(label));

function play(cards: Uint8Array, colors: Uint8Array, moves: number): void {
  for (let played = 0; played < moves; played++) {
    const index = landing(colors);
    sink(cards, index);
    sink(colors, index);
  }
}

export function solve(setup: ColorSetup): ColorRun {
  const colors = colorsOf(setup.deck);
  const cards = colors.map((_, index) => index);
  const measures = measure(colors, MOVE_LIMIT);
  const lastStep = measures?.firstRepeat ?? MOVE_LIMIT;
  const checkpoints = new Uint8Array(Math.ceil(lastStep / STRIDE) * cards.length);
  for (let offset = 0; offset < checkpoints.length; offset += cards.length) {
    checkpoints.set(cards, offset);
    play(cards, colors, STRIDE);
  }
  return { setup, lastStep, measures, checkpoints };
}

export function frameAt(
  { setup: { deck }, checkpoints, lastStep }: ColorRun,
  step: number,
): ColorFrame {
  // Replay to one step short, so that the move just made is seen too.
  const before = Math.max(0, step - 1);
  const offset = Math.floor(before / STRIDE) * deck.length;
  const cards = checkpoints.slice(offset, offset + deck.length);
  const startColors = colorsOf(deck);
  const colors = cards.map((card) => startColors[card]);
  play(cards, colors, before % STRIDE);

  const comingMove = (): ColorMove => ({
    label: deck[cards[0]],
    lastMatch: lastMatch(colors),
    landing: landing(colors),
  });
  const made = step > 0 ? comingMove() : undefined;
  play(cards, colors, step - before);
  const next = step < lastStep ? comingMove() : undefined;
  return { step, cards, deck: Array.from(cards, (card) => deck[card]), made, next };
}
