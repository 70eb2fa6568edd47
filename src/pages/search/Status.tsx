import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { ListedRow } from '../../core/search/listing';
import { compareWithPublished, PUBLISHED_TERMS } from '../../core/search/published';
import { sentences } from '../../core/words';
import { Hint } from '../../ui/layout';
import styles from './Status.module.css';

/** Under the table: whether its rows match the OEIS, and where they were found. */
export function Status({ rows, unsaved }: { rows: ListedRow[]; unsaved: boolean }): ReactNode {
  const searched = rows.filter(({ source }) => source === 'searched');
  const earlier = rows.length - searched.length;
  const count = (standing: string): number =>
    searched.filter((row) => compareWithPublished(row) === standing).length;
  const [matching, beyond] = [count('matches'), count('beyond')];

  return (
    <div className={styles.status}>
      {matching > 0 && (
        <p className={styles.matches}>
          {sentences(
            matching === PUBLISHED_TERMS
              ? t(
                  'All {count, plural, one {# row matches} other {# rows match}} the OEIS, as published in February 2023.',
                  { count: matching },
                )
              : t(
                  '{count, plural, one {# row matches} other {# rows match}} the OEIS, as published in February 2023.',
                  { count: matching },
                ),
            beyond > 0 &&
              t('{count, plural, one {# row lies} other {# rows lie}} beyond it.', {
                count: beyond,
              }),
          )}
        </p>
      )}
      {earlier > 0 && (
        <Hint>
          {t(
            '{count, plural, one {# row beyond the OEIS was} other {# rows beyond the OEIS were}} found earlier by this project’s search, and not on this device.',
            { count: earlier },
          )}
        </Hint>
      )}
      {unsaved && (
        <Hint>
          {t('This browser would not save the new rows, so export them before you close the page.')}
        </Hint>
      )}
    </div>
  );
}
