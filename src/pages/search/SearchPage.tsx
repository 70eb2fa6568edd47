import { type ReactNode, useEffect, useMemo } from 'react';
import { MOST_SEARCHED, type SearchLink, searchPage } from '../../core/links/routes';
import { t } from '../../core/messages/t';
import { describeMove, OEIS_GAP } from '../../core/puzzles/colors/gap';
import { LAST_EXACT } from '../../core/search/bestKnown';
import { estimateBytes, mostCards } from '../../core/search/estimate';
import { listRows } from '../../core/search/listing';
import { sentences } from '../../core/words';
import { type Host, useSlideReady } from '../../player/host';
import { Box, Fold, Hint, Inline } from '../../ui/layout';
import { defineStore, type Entries, useMemory, useStoredEntry } from '../../ui/memory';
import { PageFrame } from '../../ui/PageFrame';
import { roughMemory } from './amounts';
import { BestKnown } from './BestKnown';
import { Census } from './Census';
import { Observation, Theorems } from './Claims';
import { Activity, Estimate, StartStop, TargetFields } from './Controls';
import { Explanation } from './Explanation';
import { Export } from './Export';
import { Growth } from './Growth';
import { Records } from './Records';
import styles from './SearchPage.module.css';
import { createSearches, useSearches } from './store';

/** A section is still unfolded when the viewer comes back from one of its decks. */
const unfolded = defineStore<Entries<boolean>>([]);

function Folded(props: { name: string; label: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useStoredEntry(unfolded, props.name);
  return (
    <Box className={styles.folded}>
      <Fold label={props.label} open={open} onToggle={setOpen}>
        {props.children}
      </Fold>
    </Box>
  );
}

export function SearchPage({ host }: { host: Host<SearchLink> }): ReactNode {
  const { setup, display } = host.link;
  const { gap } = setup;
  const most = mostCards(gap, MOST_SEARCHED);
  const n = Math.min(setup.n, most);
  const wholePage = host.mode === 'page';
  const { dispatch } = useMemory(createSearches);
  const { found, running } = useSearches()[gap];
  const idle = !running;

  useSlideReady(host, setup);
  useEffect(() => {
    if (idle) dispatch(gap, { type: 'fillQuickRows', n });
  }, [gap, n, idle, dispatch]);

  // Rows past n are hidden only if n is below its default. Otherwise the whole page shows all known
  // rows, and a slide or a frame those searched on this device.
  const showsLongRows = n >= searchPage.params.n.fallback;
  const rows = useMemo(() => {
    const searched = found.map(({ row }) => row);
    return listRows(searched, gap).filter(
      (row) => row.n <= n || (showsLongRows && (wholePage || row.source === 'searched')),
    );
  }, [found, gap, n, showsLongRows, wholePage]);
  const searched = rows.filter(({ source }) => source === 'searched');
  const records = <Records rows={rows} found={found} host={host} />;
  const explanation = <Explanation gap={gap} found={found} />;

  if (!wholePage) {
    return (
      <div className={styles.bare}>
        <h1 className="unseen">{searchPage.title()}</h1>
        {gap !== OEIS_GAP && <p>{describeMove(gap)}</p>}
        {display.beside === 'picture' ? (
          explanation
        ) : (
          <>
            <Inline>
              <StartStop gap={gap} n={n} />
              <Estimate gap={gap} n={n} />
            </Inline>
            <Activity gap={gap} n={n} />
            {records}
          </>
        )}
      </div>
    );
  }
  return (
    <PageFrame
      title={searchPage.title()}
      intro={sentences(
        describeMove(gap),
        t(
          'Which decks take longest? The search covers every way to color n cards, on this device. Choose a deck to play it.',
        ),
      )}
      controls={
        <Box title={t('Set-up')}>
          <TargetFields gap={gap} n={n} />
          {setup.n > most && (
            <Hint>
              {t(
                'With this gap the search stops at {n, plural, one {# card} other {# cards}}, since one more would need {memory}.',
                { n, memory: roughMemory(estimateBytes(most + 1, gap)) },
              )}
            </Hint>
          )}
          <Estimate gap={gap} n={n} />
          <Inline>
            <StartStop gap={gap} n={n} />
            <Export rows={rows} gap={gap} />
          </Inline>
          <Activity gap={gap} n={n} />
        </Box>
      }
      aside={
        <>
          {gap === OEIS_GAP ? <Theorems rows={searched} /> : <Observation rows={rows} gap={gap} />}
          <Growth rows={rows} />
        </>
      }
      below={
        <>
          {gap === OEIS_GAP && (
            <Folded
              name="conjecture"
              label={t('Past {n, plural, one {# card} other {# cards}}: best known, not proved', {
                n: LAST_EXACT,
              })}
            >
              <BestKnown />
            </Folded>
          )}
          <Folded name="census" label={t('Census of every deck')}>
            <Census key={gap} gap={gap} found={found} />
          </Folded>
          {explanation}
        </>
      }
    >
      {records}
    </PageFrame>
  );
}
