import type { ReactNode } from 'react';
import { program, trace } from '../../core/counting/program';
import { counting } from '../../core/counting/puzzle';
import { quiz } from '../../core/counting/quiz';
import {
  type CountFrame,
  type CountRun,
  type CountSetup,
  playerTitle,
} from '../../core/counting/run';
import type { Panel } from '../../player/panel';
import { Figure, Figures } from '../../ui/layout';
import { Check } from './Check';
import { Mistakes } from './Mistakes';
import { SpeakerChart } from './SpeakerChart';
import { Stage } from './Stage';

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

export const panel: Panel<CountSetup, CountRun, CountFrame> = {
  puzzle: counting,
  quiz,
  program,
  trace,
  Stage,
  phoneHeight: ({ mistake }) => (mistake === 'none' ? 22 : 36),
  Result,
  views: {
    chart: { label: 'Who says what', View: SpeakerChart },
    mistakes: { label: 'Common mistakes', View: Mistakes },
    check: { label: 'Check your program', View: Check },
  },
  examples: [
    { label: 'Classic', setup: ({ names }) => ({ names }) },
    {
      label: 'Sevens',
      setup: ({ names }) => ({ names, players: 6, to: 80, skip: 0, digits: true }),
    },
    { label: 'Short', setup: ({ names }) => ({ names, players: 5, to: 20, reverse: 4, skip: 5 }) },
    { label: 'Crowd', setup: () => ({ players: 1337, to: 10_000 }) },
  ],
};
