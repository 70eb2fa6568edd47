import { countOf, type Pattern, placeAfter, stepOfDiscard } from '../../core/throwing/pattern';
import { RANK_NAMES } from '../../core/throwing/playingCards';
import { throwing } from '../../core/throwing/puzzle';
import { halvingName } from '../../core/throwing/remaining';
import type { ThrowRun } from '../../core/throwing/run';
import { definePanel, type Jumps } from '../../player/panel';
import { onDemand, part } from '../../ui/Lazy';
import { row } from './row';

const Result = onDemand(async () => (await import('./Result')).Result);
const SizesChart = onDemand(async () => (await import('./SizesChart')).SizesChart);
const Why = onDemand(async () => (await import('./Why')).Why);
const Queue = onDemand(async () => (await import('./Queue')).Queue);
const Judge = onDemand(async () => (await import('./Judge')).Judge);

const circle = part(async () => (await import('./circle')).circle);
const queue = part(async () => (await import('./queueScene')).queueScene);

const EVERY_THIRD: Pattern = [
  { letter: 'U', count: 2 },
  { letter: 'D', count: 1 },
];

const ACE_TO_KING = 'A♠ 2♥ 3♣ 4♦ 5♠ 6♥ 7♣ 8♦ 9♠ 10♥ J♣ Q♦ K♠'.split(' ');
const FRIENDS = 'Amelia Oliver Mohammed Zofia Yusuf Isla Wei Priya'.split(' ');

/** With a single move under in a round, the discards are no more than a step apart. */
function jumps({ pattern, lastStep }: ThrowRun, step: number): Jumps | undefined {
  if (countOf(pattern, 'U') < 2) return undefined;
  const [before, by] = [Math.max(0, step - 1), step].map((at) => placeAfter(pattern, at).discards);
  return {
    back: { label: 'Previous discard', to: stepOfDiscard(pattern, before) },
    forward: { label: 'Next discard', to: Math.min(stepOfDiscard(pattern, by + 1), lastStep) },
  };
}

export const panel = definePanel(throwing, {
  quiz: part(() => import('../../core/throwing/quiz')),
  ladder: part(() => import('../../core/throwing/ladder')),
  sheets: part(() => import('../../core/throwing/sheets')),
  solution: part(() => import('../../core/throwing/program')),
  traceStage: part(() => import('./traceStage')),
  scene: row,
  otherScene: (setup, view) => (view === 'queue' ? queue : setup.circle ? circle : undefined),
  jumps,
  Result,
  views: {
    sizes: { label: 'Remaining card by deck size', View: SizesChart, keepsSecret: true },
    why: {
      label: 'Why it works',
      View: Why,
      suits: ({ pattern }) => halvingName(pattern) !== undefined,
    },
    queue: {
      label: 'Inside the queue',
      View: Queue,
      keepsSecret: true,
      onStage: true,
      suits: ({ lastStep }) => lastStep > 0,
    },
  },
  Checker: Judge,
  examples: [
    { label: 'Throw, then under', deal: (open, { labels }) => open({ labels }) },
    { label: 'Josephus', deal: (open) => open({ n: 41, pattern: EVERY_THIRD, circle: true }) },
    {
      label: 'Every third',
      deal: (open, { labels }) => open({ n: 12, labels, pattern: EVERY_THIRD }),
    },
    {
      label: 'Spell ace to king',
      deal: (open) => open({ labels: ACE_TO_KING, spell: RANK_NAMES.join(' '), stacked: true }),
    },
    {
      label: 'Eeny meeny',
      deal: (open, { labels }) =>
        open({
          labels: labels.length > 0 ? labels : FRIENDS,
          rhyme: 'eeny meeny miny moe',
          circle: true,
        }),
    },
    { label: 'A million', deal: (open) => open({ n: 1_000_000 }) },
  ],
});
