import type { ReactNode } from 'react';
import type { ListedRow } from '../../core/colors/search/listing';
import { type Measure, MEASURE_NAMES, MEASURES, SEQUENCES } from '../../core/colors/search/row';
import { trySetup } from '../../core/links/change';
import type { SearchLink, SearchSetup } from '../../core/links/routes';
import type { Host } from '../../player/host';
import { Box, Scroller } from '../../ui/layout';
import { RecordRow } from './RecordRow';
import styles from './Records.module.css';
import { Status } from './Status';
import { useSearch } from './store';

const DECK_HEADINGS: Record<Measure, string> = {
  cycle: 'First deck with the longest cycle',
  transient: 'First deck with the longest transient',
  firstRepeat: 'First deck with the latest repeat',
};

const IN_LINKS: Record<Measure, SearchSetup['measure']> = {
  cycle: 'cycle',
  transient: 'transient',
  firstRepeat: 'repeat',
};

interface RecordsProps {
  rows: ListedRow[];
  host: Host<SearchLink>;
  /** On a whole page the table scrolls with the page, and elsewhere within its own box. */
  wholePage: boolean;
}

export function Records({ rows, host, wholePage }: RecordsProps): ReactNode {
  const { found, running } = useSearch();
  const { setup } = host.link;
  const chosen = MEASURES.find((measure) => IN_LINKS[measure] === setup.measure) ?? 'transient';
  const choose = (measure: Measure): void =>
    host.update((link) => trySetup(link, { measure: IN_LINKS[measure] }));

  const table = (
    <table aria-label="Records" data-dense>
      <thead>
        <tr>
          <th>Cards</th>
          <th>Decks</th>
          {MEASURES.map((measure) => (
            <th key={measure}>
              <button
                type="button"
                title="Show this measure’s decks"
                aria-pressed={measure === chosen}
                onClick={() => choose(measure)}
              >
                {MEASURE_NAMES[measure]}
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
          <th>{DECK_HEADINGS[chosen]}</th>
          <th>OEIS</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <RecordRow
            key={row.n}
            row={row}
            saved={found.some((item) => item.saved && item.row.n === row.n)}
            chosen={chosen}
            host={host}
            idle={!running}
          />
        ))}
      </tbody>
    </table>
  );

  return (
    <Box className={styles.records}>
      {wholePage ? table : <Scroller label="Table of records">{table}</Scroller>}
      <Status rows={rows} />
    </Box>
  );
}
