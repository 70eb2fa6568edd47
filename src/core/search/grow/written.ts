/** Moves on decks that are written as in the search's rows, and so can be keys of a map. */
import { range } from '../../math';
import { landing, sink } from '../../puzzles/colors/rules';

const DIGITS = range(0, 35).map((color) => color.toString(36).charCodeAt(0));

/** A color that no deck has until it is renamed. */
export const NEW_COLOR = '_';

/** The new name of each character. One table serves all of the millions of calls. */
const names = new Uint8Array(128);

/** Numbers the colors by first appearance, which changes no measure. */
export function renamed(deck: string): string {
  names.fill(0);
  const codes: number[] = [];
  for (let place = 0, colors = 0; place < deck.length; place++) {
    codes.push((names[deck.charCodeAt(place)] ||= DIGITS[colors++]));
  }
  return String.fromCharCode(...codes);
}

/** The deck after some moves, with its colors' names kept. */
export function played(deck: string, moves: number): string {
  const codes = new Uint8Array(deck.length);
  for (let place = 0; place < deck.length; place++) codes[place] = deck.charCodeAt(place);
  for (let move = 0; move < moves; move++) sink(codes, landing(codes));
  return String.fromCharCode(...codes);
}

/**
 * Whether the last move can have put a card here. A played card is the last of its color. It lies
 * one card past its match, or second if it has none, or at the bottom if its match was there.
 */
function mayHaveLanded(deck: string, place: number): boolean {
  const color = deck[place];
  if (deck[place - 1] === color) return place === deck.length - 1;
  return (place === 1 || deck[place - 2] === color) && !deck.includes(color, place + 1);
}

/** The places of the cards that can have been played last. Each gives one earlier deck. */
export function landingPlaces(deck: string): number[] {
  const places: number[] = [];
  for (let place = 1; place < deck.length; place++) {
    if (mayHaveLanded(deck, place)) places.push(place);
  }
  return places;
}

/** Takes back a move, by lifting the card that it played to the top. */
export const lifted = (deck: string, place: number): string =>
  renamed(deck[place] + deck.slice(0, place) + deck.slice(place + 1));

/** Every deck of n cards. */
export function everyDeck(n: number): string[] {
  if (n === 0) return [''];
  return everyDeck(n - 1).flatMap((deck) =>
    range(0, new Set(deck).size).map((color) => deck + color.toString(36)),
  );
}
