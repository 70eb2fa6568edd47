/** Skips many moves, by playing only the cards beneath the layers: see docs/skipping.md. */
import { t } from '../../messages/t';
import type { Deck } from './deck';
import { baseOf, cycleOf, headLength, layerOf, layersOf, peel, weave } from './layers';
import { landing, type Measures, sunk } from './rules';

/** No bound is proved, but the hardest deck known needs about a hundredth of this. */
const MOST_PLAIN_MOVES = 300_000;

interface Advanced {
  deck: Deck;
  moves: bigint;
}

/** The counts that all levels of the recursion in `advance` share. */
class Tally {
  /** How many times each color has been played. */
  readonly plays = new Map<string, bigint>();
  private plainMoves = 0;

  constructor(private readonly guard: number) {}

  add(color: string, plays: bigint): void {
    this.plays.set(color, (this.plays.get(color) ?? 0n) + plays);
  }

  playOnce(deck: Deck): Deck {
    if (++this.plainMoves > this.guard) {
      throw new Error(
        t(
          'This deck needs over {most, plural, one {# move} other {# moves}} that cannot be skipped.',
          { most: this.guard },
        ),
      );
    }
    this.add(deck[0], 1n);
    return sunk(deck, landing(deck));
  }
}

/**
 * Advances by `most` moves or, without it, to the cycle. It stops early when the head is down to
 * `floor` cards, since the layer above, which has that many, then no longer fits.
 */
function advance(deck: Deck, most: bigint | undefined, floor: number, tally: Tally): Advanced {
  let moves = 0n;
  while (moves !== most) {
    const head = headLength(deck);
    if (head <= floor) break;
    const left = most === undefined ? undefined : most - moves;
    const layer = layerOf(deck, head);

    if (left === undefined) {
      if ((!layer || 2 * layer.size - 1 > floor) && layersOf(deck).base) break;
    } else if (!layer && baseOf(deck, head)) {
      // A base is as it was after any two moves, in which its top two colors play.
      const pairs = left / 2n;
      tally.add(deck[0], pairs);
      tally.add(deck[1] ?? deck[0], pairs);
      moves += 2n * pairs;
      if (moves === most) break;
    }

    if (layer?.next === 'hop') {
      const beneath = advance(peel(deck, layer.color), left && left / 2n, layer.size, tally);
      if (beneath.moves > 0n) {
        deck = weave(beneath.deck, layer.color, layer.size);
        tally.add(layer.color, beneath.moves);
        moves += 2n * beneath.moves;
        continue;
      }
    }
    deck = tally.playOnce(deck);
    moves++;
  }
  return { deck, moves };
}

/** Measures any deck exactly. */
export function measureBySkipping(start: Deck, guard = MOST_PLAIN_MOVES): Measures<bigint> {
  const { deck, moves: transient } = advance(start, undefined, 0, new Tally(guard));
  const cycle = cycleOf(layersOf(deck));
  return { transient, cycle, firstRepeat: transient + cycle };
}

/** The deck after some moves, as the index that each of its cards had before them. */
function orderAfter(start: Deck, moves: bigint): number[] {
  const tally = new Tally(MOST_PLAIN_MOVES);
  const { deck } = advance(start, moves, 0, tally);
  // A played card goes behind all of its color, so each color's cards only take turns.
  const queues = new Map<string, number[]>();
  start.forEach((color, index) => queues.set(color, [...(queues.get(color) ?? []), index]));
  for (const [color, queue] of queues) {
    const turns = Number((tally.plays.get(color) ?? 0n) % BigInt(queue.length));
    queue.push(...queue.splice(0, turns));
  }
  return deck.flatMap((color) => queues.get(color)?.shift() ?? []);
}

/** Gives the deck at any step, as the index that each of its cards had at the start. */
export function skippedOrders(deck: Deck): (step: number) => number[] {
  const start = { step: 0, cards: [...deck.keys()] };
  // Playback, lists and pictures ask for rising steps, and a short skip costs less than a long one.
  let latest = start;
  return (step) => {
    const from = latest.step <= step ? latest : start;
    const colors = from.cards.map((card) => deck[card]);
    const cards = orderAfter(colors, BigInt(step - from.step)).map((index) => from.cards[index]);
    latest = { step, cards };
    return cards;
  };
}
