import { type ReactNode, useEffect, useMemo } from 'react';
import type { SearchLink } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import { listRows } from '../../core/search/listing';
import { PUBLISHED_TERMS } from '../../core/search/published';
import { type Host, useSlideReady } from '../../player/host';
import { Box, Inline } from '../../ui/layout';
import { useMemory } from '../../ui/memory';
import { PageFrame } from '../../ui/PageFrame';
import { Activity } from './Activity';
import { BestKnown } from './BestKnown';
import { Census } from './Census';
import { Estimate, StartStop, Target } from './Controls';
import { Explanation } from './Explanation';
import { Export } from './Export';
import { Growth } from './Growth';
import { Records } from './Records';
import styles from './SearchPage.module.css';
import { createSearch, useSearch } from './store';
import { Theorems } from './Theorems';

export function SearchPage({ host }: { host: Host<SearchLink> }): ReactNode {
  const { setup, display } = host.link;
  const { n } = setup;
  const wholePage = host.mode === 'page';
  const { dispatch } = useMemory(createSearch);
  const { found, running } = useSearch();
  const idle = !running;

  useSlideReady(host, setup);
  useEffect(() => {
    if (idle) dispatch({ type: 'fillQuickRows', n });
  }, [n, idle, dispatch]);

  // Rows past n are hidden, unless n reaches the end of the OEIS's rows. Then the whole page shows
  // all known rows, and a slide or a frame only those searched on this device.
  const showsLongRows = n >= PUBLISHED_TERMS;
  const rows = useMemo(
    () =>
      listRows(found.map(({ row }) => row)).filter(
        (row) => row.n <= n || (showsLongRows && (wholePage || row.source === 'searched')),
      ),
    [found, n, showsLongRows, wholePage],
  );
  const searched = rows.filter(({ source }) => source === 'searched');
  const records = <Records rows={rows} host={host} />;

  if (!wholePage) {
    return (
      <div className={styles.bare}>
        <h1 className="unseen">{t('Search every deck')}</h1>
        {display.beside === 'picture' ? (
          <Explanation found={found} />
        ) : (
          <>
            <Inline>
              <StartStop n={n} />
              <Estimate n={n} />
            </Inline>
            <Activity n={n} />
            {records}
          </>
        )}
      </div>
    );
  }
  return (
    <PageFrame
      title={t('Search every deck')}
      intro={t(
        'Which decks take longest? The search covers every way to color n cards, on this device. Choose a deck to play it.',
      )}
      controls={
        <Box title={t('Set-up')}>
          <Target n={n} />
          <Estimate n={n} />
          <Inline>
            <StartStop n={n} />
            <Export rows={rows} />
          </Inline>
          <Activity n={n} />
        </Box>
      }
      aside={
        <>
          <Growth rows={rows} withFormula={showsLongRows} />
          <Theorems rows={searched} />
        </>
      }
      below={
        <>
          <Explanation found={found} />
          <Census found={found} />
        </>
      }
    >
      {records}
      {showsLongRows && <BestKnown />}
    </PageFrame>
  );
}
