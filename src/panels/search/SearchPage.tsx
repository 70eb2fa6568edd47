import { type ReactNode, useEffect } from 'react';
import { PUBLISHED_TERMS } from '../../core/colors/search/published';
import type { Host } from '../../player/host';
import { PageFrame } from '../../ui/PageFrame';
import { SetupFields } from '../../player/SetupFields';
import { Box, Inline } from '../../ui/layout';
import { Census } from './Census';
import { Theorems } from './Theorems';
import { Estimate, StartStop } from './Controls';
import { Explanation } from './Explanation';
import { Export } from './Export';
import { Growth } from './Growth';
import { Records } from './Records';
import styles from './SearchPage.module.css';
import { fillQuickRows, restoreSavedRows, useSearch } from './store';

export function SearchPage({ host }: { host: Host }): ReactNode {
  const { setup, display } = host.link;
  const n = Number(setup.n);
  const { saves: saving, wholePage } = host.policy;
  const { found, running } = useSearch();
  const idle = !running;

  useEffect(() => {
    if (saving) restoreSavedRows();
  }, [saving]);
  useEffect(() => {
    if (idle) fillQuickRows(n);
  }, [n, idle]);

  // Asking for fewer rows hides the rest, but the long rows show whenever the table reaches them.
  const shown = found.filter(({ row }) => row.n <= n || n >= PUBLISHED_TERMS);
  const rows = shown.map(({ row }) => row);
  const records = <Records found={shown} host={host} />;

  if (!wholePage) {
    return (
      <div className={styles.bare}>
        <h1 className="unseen">Search every deck</h1>
        {display.beside === 'picture' ? (
          <Explanation found={found} />
        ) : (
          <>
            <Inline>
              <StartStop n={n} saving={saving} />
              <Estimate n={n} />
            </Inline>
            {records}
          </>
        )}
      </div>
    );
  }
  return (
    <PageFrame
      title="Search every deck"
      intro="Which decks take longest? The search covers every way to color n cards, on your own computer. Click a deck to play it."
      controls={
        <Box title="Set-up">
          <SetupFields host={host} />
          <Estimate n={n} />
          <Inline>
            <StartStop n={n} saving={saving} />
            <Export rows={rows} />
          </Inline>
        </Box>
      }
      aside={
        <>
          <Growth rows={rows} />
          <Theorems rows={rows} />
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
    </PageFrame>
  );
}
