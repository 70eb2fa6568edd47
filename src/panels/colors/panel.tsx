import { shuffler } from 'd3-array';
import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import type { Deck } from '../../core/puzzles/colors/deck';
import { OEIS_GAP } from '../../core/puzzles/colors/gap';
import { colors } from '../../core/puzzles/colors/puzzle';
import type { ColorSetup } from '../../core/puzzles/colors/run';
import { randomInt } from '../../core/puzzles/sheets';
import { longestCycleDeck } from '../../core/search/records';
import { definePanel, type Example } from '../../player/panel';
import { paintsFor } from '../../scene/palette';
import { twoDecks } from '../twoDecks';
import { DeckEditor } from './DeckEditor';
import { Layers } from './layers/Layers';
import { scene as layersScene } from './layers/scene';
import { OrderMap } from './map/OrderMap';
import { MovesPicture } from './MovesPicture';
import { Result } from './Result';
import { scene } from './scene';

const randomDeck = (): Deck => range(1, 10).map(() => String(randomInt(Math.random, 0, 3)));

const hasOeisGap = ({ gap }: ColorSetup): boolean => gap === OEIS_GAP;

/** A pack with ranks as colors: of 52 cards, or of 32 where the gap allows no more. */
function shuffledPack(setup: ColorSetup): Deck {
  const ranks = hasOeisGap(setup) ? 'A23456789TJQK' : 'A789TJQK';
  return shuffler(Math.random)(Array.from(ranks.repeat(4)));
}

const slowest = (deck: string): Example<ColorSetup> => ({
  // Translators: a button that deals the slowest deck of that many cards.
  label: () => t('Slowest {cards}', { cards: deck.length }),
  deal: (open) => open({ deck: Array.from(deck) }),
  appliesTo: hasOeisGap,
});

export const panel = definePanel(colors, {
  showcase: {
    rule: () => t('The top card jumps past its last match. When does a deck come back?'),
    demo: { deck: Array.from('012110') },
    steps: 5,
  },
  scene,
  traceScene(moment, { size }) {
    const { cards, deck: labels } = moment.right.frame;
    const deck = labels.map((text, place) => ({ id: `right ${cards[place]}`, text }));
    return twoDecks(moment, { deck, out: [] }, size, paintsFor(moment.start));
  },
  editor: { label: () => t('Edit deck'), Editor: DeckEditor },
  Result,
  views: {
    moves: { label: () => t('Every move'), View: MovesPicture },
    map: { label: () => t('Map'), View: OrderMap },
    layers: {
      label: () => t('Layers'),
      View: Layers,
      onStage: true,
      scene: layersScene,
      appliesTo: ({ setup }) => hasOeisGap(setup),
    },
  },
  // The slowest decks are from OEIS A360361 and A360362.
  examples: [
    {
      label: () => t('Longest cycle'),
      deal: (open, { deck }) => open({ deck: longestCycleDeck(deck.length) }),
      appliesTo: hasOeisGap,
    },
    { label: () => t('Random'), deal: (open, { gap }) => open({ deck: randomDeck(), gap }) },
    slowest('012110234'),
    slowest('01112345326546'),
    {
      label: () => t('Shuffled pack'),
      deal: (open, setup) => open({ ...setup, deck: shuffledPack(setup) }),
    },
  ],
  bands({ measures, lastStep }) {
    const cycleFrom = Math.min(Number(measures.transient), lastStep);
    return [
      { label: t('transient'), from: 0, to: cycleFrom },
      { label: t('cycle'), from: cycleFrom, to: lastStep },
    ].filter(({ from, to }) => to > from);
  },
});
