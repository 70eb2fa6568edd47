import { OEIS_GAP } from './gap';

/** The measures of a run, in moves. */
export interface Measures<Count = number> {
  transient: Count;
  cycle: Count;
  firstRepeat: Count;
}

export const mapMeasures = <From, To>(
  { transient, cycle, firstRepeat }: Measures<From>,
  convert: (count: From) => To,
): Measures<To> => ({
  transient: convert(transient),
  cycle: convert(cycle),
  firstRepeat: convert(firstRepeat),
});

/** The index of the last card with the top card's color: 0 when the top card has no match. */
export function lastMatch(colors: ArrayLike<unknown>): number {
  let index = colors.length - 1;
  while (colors[index] !== colors[0]) index--;
  return index;
}

/** The index at which the top card lands: `gap` cards past its last match, or the bottom. */
export const landing = (colors: ArrayLike<unknown>, gap = OEIS_GAP): number =>
  Math.min(lastMatch(colors) + gap, colors.length - 1);

/** The cards with the top one moved to an index. */
export const sunk = <Card>(cards: readonly Card[], index: number): Card[] =>
  cards.slice(1).toSpliced(index, 0, cards[0]);

/** The same, in place. */
export function sink(cards: Uint8Array, index: number): void {
  const top = cards[0];
  for (let place = 0; place < index; place++) cards[place] = cards[place + 1];
  cards[index] = top;
}

const move = (colors: Uint8Array, gap: number): void => sink(colors, landing(colors, gap));

function same(a: Uint8Array, b: Uint8Array): boolean {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return index === a.length;
}

/**
 * Brent's method: keep one deck, play on to see whether it comes back, and double the wait.
 * A run that repeats within the limit is on its cycle by then, so a last wait that long settles it.
 */
function findCycle(start: Uint8Array, limit: number, gap: number): number | undefined {
  const deck = start.slice();
  for (let played = 0, wait = 1; wait > 0 && played <= limit; played += wait, wait *= 2) {
    const kept = deck.slice();
    wait = played === limit ? limit : Math.min(wait, limit - played);
    for (let length = 1; length <= wait; length++) {
      move(deck, gap);
      if (same(deck, kept)) return length;
    }
  }
  return undefined;
}

/**
 * Measures a deck of color numbers by playing every move, which assumes no theorem. Undefined when
 * its first repeat is past the limit.
 */
export function measure(
  colors: ArrayLike<number>,
  limit: number,
  gap = OEIS_GAP,
): Measures | undefined {
  const behind = Uint8Array.from(colors);
  const cycle = findCycle(behind, limit, gap);
  if (cycle === undefined) return undefined;

  // Two decks one cycle apart first agree where the cycle begins.
  const ahead = behind.slice();
  for (let moves = 0; moves < cycle; moves++) move(ahead, gap);
  for (let transient = 0; transient + cycle <= limit; transient++) {
    if (same(behind, ahead)) return { transient, cycle, firstRepeat: transient + cycle };
    move(behind, gap);
    move(ahead, gap);
  }
  return undefined;
}
