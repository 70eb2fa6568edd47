import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import { Alert, Hint } from '../../ui/layout';
import { REASONS } from './failure';
import { Progress } from './Progress';
import { planFor } from './reducer';
import { useSearch } from './store';

/** How the search up to n cards is going, or why it is not. */
export function Activity({ n }: { n: number }): ReactNode {
  const search = useSearch();
  const { running, halt } = search;
  return (
    <>
      {running && (
        <Progress
          label={t('Search progress')}
          fraction={running.fraction}
          cards={running.n}
          secondsLeft={running.secondsLeft}
        />
      )}
      {halt?.failure && (
        <Alert>
          {sentences(
            t('The search of {n, plural, one {# card} other {# cards}} failed.', { n: halt.n }),
            REASONS[halt.failure](),
            t('The finished rows are kept.'),
          )}
        </Alert>
      )}
      {halt && !halt.failure && planFor(search, n).kind === 'resume' && (
        <Hint>
          {t('Stopped at {n, plural, one {# card} other {# cards}}. Start goes on from there.', {
            n: halt.n,
          })}
        </Hint>
      )}
    </>
  );
}
