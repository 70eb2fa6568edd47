import type { ReactNode } from 'react';
import { counting } from '../../core/counting/puzzle';
import { type CountRun, playerTitle } from '../../core/counting/run';
import { definePanel } from '../../player/panel';
import { Figure, Figures } from '../../ui/layout';
import { onDemand, part } from '../../ui/Lazy';
import { scene } from './scene';

const SpeakerChart = onDemand(async () => (await import('./SpeakerChart')).SpeakerChart);
const Mistakes = onDemand(async () => (await import('./Mistakes')).Mistakes);
const Check = onDemand(async () => (await import('./Check')).Check);

function Result({ run: { setup, speakers, mistakeSpeakers } }: { run: CountRun }): ReactNode {
  const [right, faulty] = [speakers[setup.to - 1], mistakeSpeakers?.[setup.to - 1]];
  return (
    <Figures>
      <Figure caption={`says ${setup.to}`}>{playerTitle(setup, right)}</Figure>
      {faulty !== undefined && (
        <Figure caption={faulty === right ? 'with the mistake too' : 'with the mistake'} plain>
          {playerTitle(setup, faulty)}
        </Figure>
      )}
    </Figures>
  );
}

export const panel = definePanel(counting, {
  quiz: part(() => import('../../core/counting/quiz')),
  ladder: part(() => import('../../core/counting/ladder')),
  sheets: part(() => import('../../core/counting/sheets')),
  solution: part(() => import('../../core/counting/program')),
  traceStage: part(() => import('./traceStage')),
  scene,
  // Two tables, or a whole class round one.
  isTall: ({ setup }) =>
    setup.mistake !== 'none' || setup.printed.seats.length > 0 || setup.names.length > 22,
  Result,
  views: {
    chart: { label: 'Who says what', View: SpeakerChart, keepsSecret: true },
    mistakes: {
      label: 'Common mistakes',
      View: Mistakes,
      onStage: true,
      suits: ({ lastStep }) => lastStep > 1,
    },
  },
  Checker: Check,
  examples: [
    { label: 'Classic', deal: (open, { names }) => open({ names }) },
    {
      label: 'Sevens',
      deal: (open, { names }) => open({ names, players: 6, to: 80, skip: 0, digits: true }),
    },
    {
      label: 'Short',
      deal: (open, { names }) => open({ names, players: 5, to: 20, reverse: 4, skip: 5 }),
    },
    { label: 'Crowd', deal: (open) => open({ players: 1337, to: 10_000 }) },
  ],
});
