import type { ReactNode } from 'react';
import { parsePattern, type Pattern } from '../../core/throwing/pattern';
import { program, trace } from '../../core/throwing/program';
import { throwing } from '../../core/throwing/puzzle';
import { quiz } from '../../core/throwing/quiz';
import { startingDeck, type ThrowRun } from '../../core/throwing/run';
import { abridged } from '../../core/words';
import { definePanel } from '../../player/panel';
import { onDemand } from '../../ui/Lazy';
import { Figure, Figures } from '../../ui/layout';
import { scene } from './scene';
import { SizesChart } from './SizesChart';

const Why = onDemand(async () => (await import('./Why')).Why);
const Judge = onDemand(async () => (await import('./Judge')).Judge);

function pattern(text: string): Pattern {
  const parsed = parsePattern(text);
  if (!parsed.ok) throw new Error(parsed.error);
  return parsed.value;
}

/** One card goes under for each letter of a rank's name, and the next is dealt. */
const SPELLING = 'ace two three four five six seven eight nine ten jack queen king'
  .split(' ')
  .map((rank) => `U${rank.length}D`)
  .join('');

const Result = ({ run }: { run: ThrowRun }): ReactNode => (
  <Figures>
    <Figure caption="remaining">{run.remaining}</Figure>
    {run.lastStep > 0 && (
      <Figure caption="discarded, in order" plain>
        {abridged(run.discarded, 14)}
      </Figure>
    )}
    {run.setup.stacked && (
      <Figure caption="the stack, top card first" plain>
        {abridged(startingDeck(run), 52)}
      </Figure>
    )}
  </Figures>
);

export const panel = definePanel(throwing, {
  quiz,
  program,
  trace,
  scene,
  Result,
  views: {
    sizes: { label: 'Remaining card by deck size', View: SizesChart, discreet: true },
    why: { label: 'Why it works', View: Why },
    judge: { label: 'Judge', View: Judge },
  },
  examples: [
    { label: 'Throw, then under', deal: (open) => open({}) },
    { label: 'Josephus', deal: (open) => open({ n: 13, pattern: pattern('UD') }) },
    { label: 'Every third', deal: (open) => open({ n: 12, pattern: pattern('UUD') }) },
    { label: 'Stack it as a trick', deal: (open) => open({ n: 7, stacked: true }) },
    {
      label: 'Spell ace to king',
      deal: (open) => open({ n: 13, pattern: pattern(SPELLING), stacked: true }),
    },
    { label: 'A million', deal: (open) => open({ n: 1_000_000 }) },
  ],
});
