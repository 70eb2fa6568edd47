import type { ReactNode } from 'react';
import { parsePattern, type Pattern } from '../../core/throwing/pattern';
import { program, trace } from '../../core/throwing/program';
import { throwing } from '../../core/throwing/puzzle';
import { quiz } from '../../core/throwing/quiz';
import {
  startingDeck,
  type ThrowFrame,
  type ThrowRun,
  type ThrowSetup,
} from '../../core/throwing/run';
import { abridged } from '../../core/words';
import type { Panel } from '../../player/panel';
import { Figure, Figures } from '../../ui/layout';
import { Judge } from './Judge';
import { SizesChart } from './SizesChart';
import { Stage } from './Stage';
import { Why } from './Why';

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

export const panel: Panel<ThrowSetup, ThrowRun, ThrowFrame> = {
  puzzle: throwing,
  quiz,
  program,
  trace,
  Stage,
  phoneHeight: ({ n }) => (n < 100 ? 17 : 20),
  Result,
  views: {
    sizes: { label: 'Remaining card by deck size', View: SizesChart },
    why: { label: 'Why it works', View: Why },
    judge: { label: 'Judge', View: Judge },
  },
  examples: [
    { label: 'Throw, then under', setup: () => ({}) },
    { label: 'Josephus', setup: () => ({ n: 13, pattern: pattern('UD') }) },
    { label: 'Every third', setup: () => ({ n: 12, pattern: pattern('UUD') }) },
    { label: 'Stack it as a trick', setup: () => ({ n: 7, stacked: true }) },
    {
      label: 'Spell ace to king',
      setup: () => ({ n: 13, pattern: pattern(SPELLING), stacked: true }),
    },
    { label: 'A million', setup: () => ({ n: 1_000_000 }) },
  ],
};
