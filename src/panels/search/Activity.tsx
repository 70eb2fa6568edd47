import type { ReactNode } from 'react';
import { plural } from '../../core/words';
import { Alert, Hint } from '../../ui/layout';
import { roughTime } from './amounts';
import { Progress } from './Progress';
import { planFor, useSearch } from './store';

/** How the search up to n cards is going, or why it is not. */
export function Activity({ n }: { n: number }): ReactNode {
  const search = useSearch();
  const { running, halt } = search;
  return (
    <>
      {running && (
        <Progress
          label="Search progress"
          fraction={running.fraction}
          task={plural(running.n, 'card')}
          outlook={`about ${roughTime(running.secondsLeft)} left in all`}
        />
      )}
      {halt?.error && (
        <Alert>
          The search of {plural(halt.n, 'card')} failed. {halt.error} The finished rows are kept.
        </Alert>
      )}
      {halt && !halt.error && planFor(search, n).kind === 'resume' && (
        <Hint>Stopped at {plural(halt.n, 'card')}. Start goes on from there.</Hint>
      )}
    </>
  );
}
