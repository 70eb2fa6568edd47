import type { ReactNode } from 'react';
import { trySetup } from '../../core/links/change';
import type { SearchLink, SearchSetup } from '../../core/links/routes';
import { t, type Text } from '../../core/messages/t';
import type { ListedRow } from '../../core/search/listing';
import { MEASURE_NAMES } from '../../core/search/measureNames';
import { type Measure, MEASURES, SEQUENCES } from '../../core/search/row';
import type { Host } from '../../player/host';
import { Box, Scroller } from '../../ui/layout';
import { RecordRow } from './RecordRow';
import styles from './Records.module.css';
import { Status } from './Status';
import { useSearch } from './store';

const DECK_HEADINGS: Record<Measure, Text> = {
  cycle: () => t('First deck with the longest cycle'),
  transient: () => t('First deck with the longest transient'),
  firstRepeat: () => t('First deck with the latest repeat'),
};

const IN_LINKS: Record<Measure, SearchSetup['measure']> = {
  cycle: 'cycle',
  transient: 'transient',
  firstRepeat: 'repeat',
};

interface RecordsProps {
  rows: ListedRow[];
  host: Host<SearchLink>;
}

export function Records({ rows, host }: RecordsProps): ReactNode {
  // On a whole page the table scrolls with the page, and elsewhere within its own box.
  const wholePage = host.mode === 'page';
  const { found, running } = useSearch();
  const { setup } = host.link;
  const chosen = MEASURES.find((measure) => IN_LINKS[measure] === setup.measure) ?? 'transient';
  const choose = (measure: Measure): void =>
    host.update((link) => trySetup(link, { measure: IN_LINKS[measure] }));

  const table = (
    <table aria-label={t('Records')} data-dense>
      <thead>
        <tr>
          <th>{t('Cards')}</th>
          <th>{t('Decks')}</th>
          {MEASURES.map((measure) => (
            <th key={measure}>
              <button
                type="button"
                title={t('Show this measure’s decks')}
                aria-pressed={measure === chosen}
                onClick={() => choose(measure)}
              >
                {MEASURE_NAMES[measure]()}
              </button>
              {/* A frame may not open a tab, and a slide should not. */}
              {wholePage ? (
                <a href={`https://oeis.org/${SEQUENCES[measure]}`} target="_blank" rel="noreferrer">
                  {SEQUENCES[measure]}
                </a>
              ) : (
                <small>{SEQUENCES[measure]}</small>
              )}
            </th>
          ))}
          <th>{DECK_HEADINGS[chosen]()}</th>
          <th translate="no">{'OEIS'}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <RecordRow
            key={row.n}
            row={row}
            saved={found.some((item) => item.saved && item.row.n === row.n)}
            chosen={chosen}
            idle={!running}
          />
        ))}
      </tbody>
    </table>
  );

  return (
    <Box className={styles.records}>
      {wholePage ? table : <Scroller label={t('Table of records')}>{table}</Scroller>}
      <Status rows={rows} />
    </Box>
  );
}
