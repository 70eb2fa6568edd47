/** Plays every move, for the gaps at which no move can be skipped. */
import { t } from '../../messages/t';
import { fail, ok, type Parsed } from '../../parsed';
import type { Deck } from './deck';
import { landing, measure, type Measures, sink } from './rules';

const PLAIN_DECK_LIMIT = 32;
const MOST_MOVES = 1_000_000;

/** The order of the cards is saved this often, so that no step is far from a saved one. */
const SAVED_EVERY = 256;

const numbered = (deck: Deck): Uint8Array => Uint8Array.from(deck, (label) => deck.indexOf(label));

/** Measures a deck, or says why it is refused. */
export function measurePlainly(deck: Deck, gap: number, most = MOST_MOVES): Parsed<Measures> {
  if (deck.length > PLAIN_DECK_LIMIT)
    return fail(
      t(
        'With a gap of {gap}, a deck can have at most {most, plural, one {# card} other {# cards}}, not {count}. Use fewer cards, or a gap of 1.',
        { gap, most: PLAIN_DECK_LIMIT, count: deck.length },
      ),
    );
  const measures = measure(numbered(deck), most, gap);
  return measures
    ? ok(measures)
    : fail(
        t(
          'With a gap of {gap}, this deck has not repeated within {most, plural, one {# move} other {# moves}}. Use another deck, or a gap of 1.',
          { gap, most },
        ),
      );
}

/** Gives the deck at any step, as the index that each of its cards had at the start. */
export function plainOrders(deck: Deck, gap: number): (step: number) => number[] {
  const colorOf = numbered(deck);
  const saved: Uint8Array[] = [Uint8Array.from(deck.keys())];

  function play(start: Uint8Array, moves: number): Uint8Array {
    const [cards, colors] = [start.slice(), start.map((card) => colorOf[card])];
    for (let move = 0; move < moves; move++) {
      const index = landing(colors, gap);
      sink(cards, index);
      sink(colors, index);
    }
    return cards;
  }

  return (step) => {
    const nearest = Math.floor(step / SAVED_EVERY);
    while (saved.length <= nearest) saved.push(play(saved[saved.length - 1], SAVED_EVERY));
    return [...play(saved[nearest], step % SAVED_EVERY)];
  };
}
