/** The ideas of the proof in docs/cycles.md: the head, the three kinds of move, and layers. */
import type { Deck } from './deck';

type MoveKind = 'pass' | 'hop' | 'swap';

/** A color whose cards fill every other place of the head, such as 2 in 2021201. */
export interface Layer {
  color: string;
  size: number;
  next: 'hop' | 'pass';
}

/** A deck whose move only turns its top cards round: one color, or two that swap forever. */
export interface Base {
  cycle: 1 | 2;
  /** How many cards move. Those below them never do. */
  moving: number;
}

export interface Layering {
  /** Outermost first. */
  layers: Layer[];
  /** The cards that are in no layer. */
  rest: Deck;
  /** Set if `rest` is a base, which is exactly when the whole deck is on its cycle. */
  base?: Base;
}

const isLast = (deck: Deck, index: number): boolean => !deck.includes(deck[index], index + 1);

/** The head runs from the top through the first card that is the last of its color. */
export const headLength = (deck: Deck): number =>
  deck.findIndex((_, index) => isLast(deck, index)) + 1;

/** Undefined for a deck of one color, which is all head. */
export function moveKind(deck: Deck, head = headLength(deck)): MoveKind | undefined {
  if (head === deck.length) return undefined;
  if (deck[0] !== deck[head - 1]) return 'pass';
  return isLast(deck, head) ? 'swap' : 'hop';
}

export function baseOf(deck: Deck, head = headLength(deck)): Base | undefined {
  if (head === deck.length) return { cycle: 1, moving: head };
  if (moveKind(deck, head) !== 'swap') return undefined;
  for (let index = 2; index <= head; index++) if (deck[index] !== deck[index - 2]) return undefined;
  return { cycle: 2, moving: head + 1 };
}

/** The head's last color as a layer, if it fills every other place and no swap comes next. */
export function layerOf(deck: Deck, head = headLength(deck)): Layer | undefined {
  const next = moveKind(deck, head);
  if (next !== 'hop' && next !== 'pass') return undefined;
  const color = deck[head - 1];
  for (let index = 0; index < head; index++) {
    if ((deck[index] === color) !== ((head - index) % 2 === 1)) return undefined;
  }
  return { color, size: Math.ceil(head / 2), next };
}

export const peel = (deck: Deck, color: string): Deck => deck.filter((label) => label !== color);

/** The reverse of peeling: puts a card of the color on top of each of the first `size` cards. */
export function weave(deck: Deck, color: string, size: number): Deck {
  const woven = deck.slice();
  for (let index = 0; index < size; index++) woven.splice(2 * index, 0, color);
  return woven;
}

/** Peels off every layer, down to a base or to a part that has not settled. */
export function layersOf(deck: Deck): Layering {
  const layers: Layer[] = [];
  for (let rest = deck, above = deck; ;) {
    const head = headLength(rest);
    const layer = layerOf(rest, head);
    // A layer needs a head beneath it that is always longer than the layer.
    const shortestHead = layer ? 2 * layer.size - 1 : head;
    if (shortestHead <= (layers.at(-1)?.size ?? 0))
      return { layers: layers.slice(0, -1), rest: above };
    if (!layer) return { layers, rest, base: baseOf(rest, head) };
    layers.push(layer);
    [above, rest] = [rest, peel(rest, layer.color)];
  }
}

/** The cycle length of a deck that is on its cycle: the base's, doubled for each layer. */
export const cycleOf = ({ layers, base }: Layering): bigint =>
  BigInt(base?.cycle ?? 1) << BigInt(layers.length);
