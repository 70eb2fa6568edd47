import type { ReactNode } from 'react';
import { compareWithPublished, PUBLISHED_TERMS } from '../../core/colors/search/published';
import type { SearchRow } from '../../core/colors/search/row';
import { plural } from '../../core/words';
import { Alert, Hint } from '../../ui/layout';
import { roughTime } from './amounts';
import { Progress } from './Progress';
import styles from './Status.module.css';
import { useSearch } from './store';

/** Under the table: how the search is going, and how its rows stand to the OEIS. */
export function Status({ rows }: { rows: SearchRow[] }): ReactNode {
  const { running, halt, unsaved } = useSearch();
  const count = (standing: string): number =>
    rows.filter((row) => compareWithPublished(row) === standing).length;
  const [matching, beyond] = [count('matches'), count('beyond')];

  return (
    <div className={styles.status}>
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
      {halt && !halt.error && (
        <Hint>Stopped at {plural(halt.n, 'card')}. Start goes on from there.</Hint>
      )}
      {matching > 0 && (
        <p className={styles.matches}>
          {matching === PUBLISHED_TERMS && 'All '}
          {plural(matching, 'row')} {matching === 1 ? 'matches' : 'match'} the OEIS, as published in
          February 2023.
          {beyond > 0 && (
            <span>
              {' '}
              {plural(beyond, 'row')} {beyond === 1 ? 'lies' : 'lie'} beyond it.
            </span>
          )}
        </p>
      )}
      {unsaved && (
        <Hint>
          This browser would not save the new rows, so export them before you close the page.
        </Hint>
      )}
    </div>
  );
}
