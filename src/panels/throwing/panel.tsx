import { SEPARATOR } from '../../core/input/text';
import { t } from '../../core/messages/t';
import type { ProgramCard } from '../../core/programs/cards';
import {
  countOf,
  type Pattern,
  placeAfter,
  stepOfDiscard,
} from '../../core/puzzles/throwing/pattern';
import { hasPrinted } from '../../core/puzzles/throwing/printed';
import { throwing } from '../../core/puzzles/throwing/puzzle';
import { halvingName } from '../../core/puzzles/throwing/remaining';
import type { ThrowRun } from '../../core/puzzles/throwing/run';
import { definePanel, type Jumps } from '../../player/panel';
import { twoDecks } from '../twoDecks';
import { circle } from './circle';
import { Cost } from './Cost';
import { Queue } from './Queue';
import { queueScene } from './queueScene';
import { Result } from './Result';
import { row } from './row';
import { SizesChart } from './SizesChart';
import { twoDeals } from './twoDeals';
import { Why } from './Why';

const EVERY_THIRD: Pattern = [
  { letter: 'U', count: 2 },
  { letter: 'D', count: 1 },
];

const ACE_TO_KING = 'A♠ 2♥ 3♣ 4♦ 5♠ 6♥ 7♣ 8♦ 9♠ 10♥ J♣ Q♦ K♠'.split(' ');

const rankNames = (): string =>
  // Translators: the 13 ranks of playing cards, to be spelled a letter at a time, with no articles. Put spaces between them, or commas if one has a space in it.
  t('ace two three four five six seven eight nine ten jack queen king');

const friends = (): string[] =>
  // Translators: eight different short first names that are common in your schools, with commas between.
  t('Amelia, Oliver, Mohammed, Zofia, Yusuf, Isla, Wei, Priya')
    .split(SEPARATOR)
    .map((name) => name.trim());

/** Buttons that jump between discards. A pattern with fewer than two moves under needs none. */
function jumps({ pattern, lastStep }: ThrowRun, step: number): Jumps | undefined {
  if (countOf(pattern, 'U') < 2) return undefined;
  const [before, by] = [Math.max(0, step - 1), step].map((at) => placeAfter(pattern, at).discards);
  return {
    back: { label: t('Previous discard'), to: stepOfDiscard(pattern, before) },
    forward: { label: t('Next discard'), to: Math.min(stepOfDiscard(pattern, by + 1), lastStep) },
  };
}

export const panel = definePanel(throwing, {
  showcase: {
    rule: () => t('Throw one away, move one to the bottom, and repeat. Which card is left?'),
    demo: { n: 6 },
    steps: 4,
  },
  scene(moment, options) {
    const { setup } = moment.run;
    if (hasPrinted(setup) && !options.asksMoves) return twoDeals(moment, options);
    return (setup.circle ? circle : row)(moment, options);
  },
  traceScene(moment, { size }) {
    const { deck, discarded } = moment.right.frame;
    // A program that counts its cards from 0 is compared with a deal that does so too.
    const named = (cards: Int32Array): ProgramCard[] =>
      Array.from(cards, (card) => ({ id: `right ${card}`, text: moment.start[card - 1] }));
    return twoDecks(moment, { deck: named(deck), out: named(discarded) }, size);
  },
  jumps,
  Result,
  views: {
    sizes: {
      label: () => t('Remaining card by deck size'),
      View: SizesChart,
      still: true,
      worksWithoutAnswer: true,
    },
    why: {
      label: () => t('Why it works'),
      View: Why,
      still: true,
      appliesTo: ({ pattern }) => halvingName(pattern) !== undefined,
    },
    queue: {
      label: () => t('Inside the queue'),
      View: Queue,
      worksWithoutAnswer: true,
      onStage: true,
      scene: queueScene,
      appliesTo: ({ lastStep }) => lastStep > 0,
    },
    cost: {
      // Translators: a tab that counts a program's work. It is not about money.
      label: () => t('Cost'),
      View: Cost,
      still: true,
      worksWithoutAnswer: true,
      appliesTo: ({ lastStep }) => lastStep > 0,
    },
  },
  examples: [
    { label: () => t('Throw, then under'), deal: (open, { labels }) => open({ labels }) },
    {
      label: () => t('Josephus'),
      deal: (open) => open({ n: 41, pattern: EVERY_THIRD, circle: true }),
    },
    {
      label: () => t('Every third'),
      deal: (open, { labels }) => open({ n: 12, labels, pattern: EVERY_THIRD }),
    },
    {
      label: () => t('Spell ace to king'),
      deal: (open) => open({ labels: ACE_TO_KING, spell: rankNames(), stacked: true }),
    },
    {
      // Translators: the first words of the rhyme that you chose for “eeny meeny miny moe”.
      label: () => t('Eeny meeny'),
      deal: (open, { labels }) =>
        open({
          labels: labels.length > 0 ? labels : friends(),
          rhyme: t('eeny meeny miny moe'),
          circle: true,
        }),
    },
    { label: () => t('A million'), deal: (open) => open({ n: 1_000_000 }) },
  ],
});
