import { SEPARATOR } from '../../core/input/text';
import { t } from '../../core/messages/t';
import {
  countOf,
  type Pattern,
  placeAfter,
  stepOfDiscard,
} from '../../core/puzzles/throwing/pattern';
import { throwing } from '../../core/puzzles/throwing/puzzle';
import { halvingName } from '../../core/puzzles/throwing/remaining';
import type { ThrowRun } from '../../core/puzzles/throwing/run';
import { definePanel, type Jumps } from '../../player/panel';
import { lazyComponent, lazyModule } from '../../ui/Lazy';
import { row } from './row';

const Result = lazyComponent(async () => (await import('./Result')).Result);
const SizesChart = lazyComponent(async () => (await import('./SizesChart')).SizesChart);
const Why = lazyComponent(async () => (await import('./Why')).Why);
const Queue = lazyComponent(async () => (await import('./Queue')).Queue);
const Judge = lazyComponent(async () => (await import('./Judge')).Judge);

const circle = lazyModule(async () => (await import('./circle')).circle);
const queue = lazyModule(async () => (await import('./queueScene')).queueScene);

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

/** With a single move under in a round, the discards are no more than a step apart. */
function jumps({ pattern, lastStep }: ThrowRun, step: number): Jumps | undefined {
  if (countOf(pattern, 'U') < 2) return undefined;
  const [before, by] = [Math.max(0, step - 1), step].map((at) => placeAfter(pattern, at).discards);
  return {
    back: { label: t('Previous discard'), to: stepOfDiscard(pattern, before) },
    forward: { label: t('Next discard'), to: Math.min(stepOfDiscard(pattern, by + 1), lastStep) },
  };
}

export const panel = definePanel(throwing, {
  quiz: lazyModule(() => import('../../core/puzzles/throwing/quiz')),
  levels: lazyModule(() => import('../../core/puzzles/throwing/levels')),
  sheets: lazyModule(() => import('../../core/puzzles/throwing/sheets')),
  solution: lazyModule(() => import('../../core/puzzles/throwing/solution')),
  traceStage: lazyModule(() => import('./traceStage')),
  scene: row,
  otherScene: (setup, view) => (view === 'queue' ? queue : setup.circle ? circle : undefined),
  jumps,
  Result,
  views: {
    sizes: {
      label: () => t('Remaining card by deck size'),
      View: SizesChart,
      worksWithoutAnswer: true,
    },
    why: {
      label: () => t('Why it works'),
      View: Why,
      suits: ({ pattern }) => halvingName(pattern) !== undefined,
    },
    queue: {
      label: () => t('Inside the queue'),
      View: Queue,
      worksWithoutAnswer: true,
      onStage: true,
      suits: ({ lastStep }) => lastStep > 0,
    },
  },
  Checker: Judge,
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
