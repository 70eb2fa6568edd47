import { Play, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { estimateBytes } from '../../core/colors/search/estimate';
import { range } from '../../core/math';
import { Button } from '../../ui/Button';
import { Hint } from '../../ui/layout';
import { roughMemory, roughTime } from './amounts';
import { type Found, halt, missingUpTo, secondsFor, start, useSearch } from './store';

/** Start goes on with the rows that are missing or, when none is, searches them all again. */
function plan(found: Found[], n: number): { sizes: number[]; again: boolean } {
  const missing = missingUpTo(found, n);
  return missing.length > 0
    ? { sizes: missing, again: false }
    : { sizes: range(1, n), again: true };
}

export function StartStop({ n, saving }: { n: number; saving: boolean }): ReactNode {
  const { found, running } = useSearch();
  return (
    <Button
      look="solid"
      icon={running ? Square : Play}
      onClick={() => (running ? halt() : start(plan(found, n).sizes, saving))}
    >
      {running ? 'Stop' : 'Start'}
    </Button>
  );
}

export function Estimate({ n }: { n: number }): ReactNode {
  const { found, pace, running } = useSearch();
  const { sizes, again } = plan(found, n);
  const cost = `${roughTime(secondsFor(sizes, pace))} and ${roughMemory(estimateBytes(Math.max(...sizes)))}`;
  if (running) return <Hint>The search goes on while you play a puzzle.</Hint>;
  return (
    <Hint>
      {again
        ? `Done. To search again takes about ${cost}.`
        : `Up to ${n} cards: about ${cost} here.`}
    </Hint>
  );
}
