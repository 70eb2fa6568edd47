import type { ReactNode } from 'react';
import { compareWithPublished, PUBLISHED_TERMS } from '../../core/colors/search/published';
import type { ListedRow } from '../../core/colors/search/listing';
import { plural } from '../../core/words';
import { Hint } from '../../ui/layout';
import styles from './Status.module.css';
import { useSearch } from './store';

/** Under the table: how its rows stand to the OEIS, and who found them. */
export function Status({ rows }: { rows: ListedRow[] }): ReactNode {
  const { unsaved } = useSearch();
  const searched = rows.filter(({ source }) => source === 'searched');
  const earlier = rows.length - searched.length;
  const count = (standing: string): number =>
    searched.filter((row) => compareWithPublished(row) === standing).length;
  const [matching, beyond] = [count('matches'), count('beyond')];

  return (
    <div className={styles.status}>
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
      {earlier > 0 && (
        <Hint>
          {plural(earlier, 'row')} beyond the OEIS {earlier === 1 ? 'was' : 'were'} found earlier by
          this project’s search, and not on this device.
        </Hint>
      )}
      {unsaved && (
        <Hint>
          This browser would not save the new rows, so export them before you close the page.
        </Hint>
      )}
    </div>
  );
}
