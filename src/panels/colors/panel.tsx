import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import type { Deck } from '../../core/puzzles/colors/deck';
import { colors } from '../../core/puzzles/colors/puzzle';
import type { ColorSetup } from '../../core/puzzles/colors/run';
import { longestCycleDeck } from '../../core/search/records';
import { definePanel, type Example } from '../../player/panel';
import { lazyComponent, lazyModule } from '../../ui/Lazy';
import { scene } from './scene';

const Result = lazyComponent(async () => (await import('./Result')).Result);
const MovesPicture = lazyComponent(async () => (await import('./MovesPicture')).MovesPicture);
const OrderMap = lazyComponent(async () => (await import('./map/OrderMap')).OrderMap);
const Layers = lazyComponent(async () => (await import('./layers/Layers')).Layers);
const DeckEditor = lazyComponent(async () => (await import('./DeckEditor')).DeckEditor);
const layered = lazyModule(async () => (await import('./layers/scene')).scene);

const below = (count: number): number => Math.floor(Math.random() * count);

const randomDeck = (): Deck => range(1, 10).map(() => String(below(4)));

/** A pack of 52, with ranks as colors, drawn a card at a time. */
function shuffledPack(): Deck {
  const pack = Array.from('A23456789TJQK'.repeat(4));
  return range(1, 52).flatMap(() => pack.splice(below(pack.length), 1));
}

const slowest = (deck: string): Example<ColorSetup> => ({
  // Translators: a button that deals the slowest deck of that many cards.
  label: () => t('Slowest {cards}', { cards: deck.length }),
  deal: (open) => open({ deck: Array.from(deck) }),
});

export const panel = definePanel(colors, {
  quiz: lazyModule(() => import('../../core/puzzles/colors/quiz')),
  levels: lazyModule(() => import('../../core/puzzles/colors/levels')),
  sheets: lazyModule(() => import('../../core/puzzles/colors/sheets')),
  solution: lazyModule(() => import('../../core/puzzles/colors/solution')),
  traceStage: lazyModule(() => import('./traceStage')),
  scene,
  otherScene: (_setup, view) => (view === 'layers' ? layered : undefined),
  editor: { label: () => t('Edit deck'), Editor: DeckEditor },
  Result,
  views: {
    moves: { label: () => t('Every move'), View: MovesPicture },
    map: { label: () => t('Map'), View: OrderMap },
    layers: { label: () => t('Layers'), View: Layers, onStage: true },
  },
  // The slowest decks are from OEIS A360361 and A360362.
  examples: [
    {
      label: () => t('Longest cycle'),
      deal: (open, { deck }) => open({ deck: longestCycleDeck(deck.length) }),
    },
    { label: () => t('Random'), deal: (open) => open({ deck: randomDeck() }) },
    slowest('012110234'),
    slowest('01112345326546'),
    { label: () => t('Shuffled pack'), deal: (open) => open({ deck: shuffledPack() }) },
  ],
  bands({ measures, lastStep }) {
    const cycleFrom = Math.min(Number(measures.transient), lastStep);
    return [
      { label: t('transient'), from: 0, to: cycleFrom },
      { label: t('cycle'), from: cycleFrom, to: lastStep },
    ].filter(({ from, to }) => to > from);
  },
});
