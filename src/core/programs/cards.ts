// Tells equal cards apart, so that each can fly from where it was to where it is.
import { group } from 'd3-array';
import { sharedEnds } from '../math';
import { isSame } from './history';

export interface ProgramCard {
  /** The same for as long as the card is in the program's deck, and again if it comes back. */
  id: string;
  text: string;
  /** Set on a copy that the deck did not start with, and on what is no card of this deck. */
  flaw?: 'doubled' | 'not-a-card';
}

/** An id is a serial number and a text, as in `0:7`. */
export const textOf = (id: string): string => id.slice(id.indexOf(':') + 1);

/** The order of the cards if only the top one has moved or left, which is the usual change. */
function afterTopMoved(ids: string[], before: string[], after: string[]): string[] | undefined {
  const [rest, landing] = [before.slice(1), after.lastIndexOf(before[0])];
  if (isSame(rest, after)) return ids.slice(1);
  if (landing < 0 || !isSame(rest, after.toSpliced(landing, 1))) return undefined;
  return ids.slice(1).toSpliced(landing, 0, ids[0]);
}

/** The ids of a deck's cards, given those that it had before it changed. */
export function identify(ids: string[], after: string[]): string[] {
  const before = ids.map(textOf);
  if (isSame(before, after)) return ids;
  const moved = afterTopMoved(ids, before, after);
  if (moved) return moved;

  // Cards above and below the change keep their ids. Between them, equal cards keep their order.
  const [above, below] = sharedEnds(before, after);
  const [top, bottom] = [ids.slice(0, above), ids.slice(ids.length - below)];
  const taken = new Set([...top, ...bottom]);
  const loose = group(ids.slice(above, ids.length - below), textOf);

  const middle = after.slice(above, after.length - below).map((text) => {
    let id = loose.get(text)?.shift() ?? `0:${text}`;
    for (let serial = 1; taken.has(id); serial++) id = `${serial}:${text}`;
    taken.add(id);
    return id;
  });
  return [...top, ...middle, ...bottom];
}

/** Sets a deck against the cards that it started with: what is too much, and what is missing. */
export function compare(
  start: readonly string[],
  ids: readonly string[],
): { cards: ProgramCard[]; missing: string[] } {
  const left = new Map<string, number>();
  for (const text of start) left.set(text, (left.get(text) ?? 0) + 1);
  const cards = ids.map((id): ProgramCard => {
    const [text, count] = [textOf(id), left.get(textOf(id))];
    if (count === undefined) return { id, text, flaw: 'not-a-card' };
    if (count === 0) return { id, text, flaw: 'doubled' };
    left.set(text, count - 1);
    return { id, text };
  });
  const missing = [...left].flatMap(([text, count]) => Array<string>(count).fill(text));
  return { cards, missing };
}

/** The one card whose leaving, coming or moving turns a deck into the next, if there is such a card. */
export function movedCard(
  before: readonly ProgramCard[],
  after: readonly ProgramCard[],
): ProgramCard | undefined {
  const without = (deck: readonly ProgramCard[], card: ProgramCard): string[] =>
    deck.map(({ id }) => id).filter((id) => id !== card.id);
  const differing = before.findIndex(({ id }, place) => id !== after.at(place)?.id);
  const place = differing < 0 ? before.length : differing;
  return [before.at(place), after.at(place)].find(
    (card) => card && isSame(without(before, card), without(after, card)),
  );
}
