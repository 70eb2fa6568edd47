/** Step 1 of growing: slow decks of n cards, made from slow decks of fewer. */
import { headLength, weave } from '../../puzzles/colors/layers';
import { mapMeasures, type Measures } from '../../puzzles/colors/rules';
import { measureBySkipping } from '../../puzzles/colors/skip';
import { NEW_COLOR, played, renamed } from './written';

export interface Measured extends Measures {
  deck: string;
}

export const LAYER_SIZES = [1, 2, 3];

export const measured = (deck: string): Measured => ({
  deck,
  ...mapMeasures(measureBySkipping(Array.from(deck)), Number),
});

/** The measures of a deck that reaches `later` in `moves` moves. `later` must be off its cycle. */
export const before = (later: Measured, moves: number, deck: string): Measured => ({
  deck,
  cycle: later.cycle,
  transient: later.transient + moves,
  firstRepeat: later.firstRepeat + moves,
});

/**
 * Weaves a layer of `size` cards into a deck, and into the decks of its first moves. Adds each to
 * `seeds`, where it also finds those that are measured already.
 */
export function weaveAlong(start: string, size: number, seeds: Map<string, Measured>): void {
  const run = [start];
  while (run.length <= 2 * (start.length + size)) run.push(played(run[run.length - 1], 1));

  let next: Measured | undefined;
  for (const beneath of run.toReversed()) {
    const cards = Array.from(beneath);
    const deck = renamed(weave(cards, NEW_COLOR, size).join(''));
    // A layer that fits takes two moves for the one move beneath it, so it needs no measuring.
    const follows = next && next.transient > 0 && headLength(cards) > size ? next : undefined;
    next = seeds.get(deck) ?? (follows ? before(follows, 2, deck) : measured(deck));
    seeds.set(deck, next);
  }
}
