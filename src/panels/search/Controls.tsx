import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { estimateBytes } from '../../core/colors/search/estimate';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/layout';
import { roughMemory, roughTime } from './amounts';
import { halt, planFor, secondsFor, start, useSearch } from './store';

export function StartStop({ n, saving }: { n: number; saving: boolean }): ReactNode {
  const search = useSearch();
  const { running } = search;
  return (
    <Button
      look="solid"
      icon={running ? Square : Play}
      onClick={() => (running ? halt() : start(planFor(search, n).sizes, saving))}
    >
      {running ? 'Stop' : 'Start'}
    </Button>
  );
}

export function Estimate({ n }: { n: number }): ReactNode {
  const search = useSearch();
  const { pace, running } = search;
  const { sizes, kind } = planFor(search, n);
  const cost = `${roughTime(secondsFor(sizes, pace))} and ${roughMemory(estimateBytes(Math.max(...sizes)))}`;
  if (running) return <Hint>The search goes on while you play a puzzle.</Hint>;
  return (
    <Hint>
      {kind === 'again'
        ? `Done. To search again takes about ${cost}.`
        : `Up to ${n} cards: about ${cost} here.`}
    </Hint>
  );
}
