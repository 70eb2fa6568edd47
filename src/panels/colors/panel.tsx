import type { Deck } from '../../core/colors/deck';
import { program, trace } from '../../core/colors/program';
import { colors } from '../../core/colors/puzzle';
import { quiz } from '../../core/colors/quiz';
import type { ColorFrame, ColorRun, ColorSetup } from '../../core/colors/run';
import { range } from '../../core/math';
import type { Example, Panel } from '../../player/panel';
import { Loop } from './Loop';
import { MovesPicture } from './MovesPicture';
import { Result } from './Result';
import { Stage } from './Stage';

const below = (count: number): number => Math.floor(Math.random() * count);

const randomDeck = (): Deck => range(1, 10).map(() => String(below(4)));

/** A pack of 52, with ranks as colors, drawn a card at a time. */
function shuffledPack(): Deck {
  const pack = Array.from('A23456789TJQK'.repeat(4));
  return range(1, 52).flatMap(() => pack.splice(below(pack.length), 1));
}

const example = (label: string, deck: string): Example<ColorSetup> => ({
  label,
  setup: () => ({ deck: Array.from(deck) }),
});

export const panel: Panel<ColorSetup, ColorRun, ColorFrame> = {
  puzzle: colors,
  quiz,
  program,
  trace,
  Stage,
  phoneHeight: ({ deck }) => (deck.length <= 10 ? 18 : deck.length <= 52 ? 21 : 28),
  Result,
  views: {
    moves: { label: 'Every move', View: MovesPicture },
    loop: { label: 'Tail and loop', View: Loop },
  },
  // The record decks are from OEIS A360360 to A360362.
  examples: [
    example('Longest cycle of 7', '0120323'),
    { label: 'Random', setup: () => ({ deck: randomDeck() }) },
    example('Slowest 9', '012110234'),
    example('Slowest 14', '01112345326546'),
    { label: 'Shuffled pack', setup: () => ({ deck: shuffledPack() }) },
  ],
  bands: ({ measures }) =>
    measures
      ? [
          { label: 'transient', from: 0, to: measures.transient },
          { label: 'cycle', from: measures.transient, to: measures.firstRepeat },
        ].filter(({ from, to }) => to > from)
      : [],
};
