import type { CSSProperties, ReactNode } from 'react';
import { trySetup } from '../../core/links/change';
import type { SearchLink } from '../../core/links/routes';
import { t, type Text } from '../../core/messages/t';
import { OEIS_GAP } from '../../core/puzzles/colors/gap';
import type { ListedRow } from '../../core/search/listing';
import { MEASURE_NAMES } from '../../core/search/measureNames';
import { type Measure, MEASURE_WORDS, MEASURES, SEQUENCES } from '../../core/search/row';
import type { Host } from '../../player/host';
import { Box, Scroller } from '../../ui/layout';
import { RecordRow } from './RecordRow';
import styles from './Records.module.css';
import type { Found } from './reducer';
import { Status } from './Status';

const DECK_HEADINGS: Record<Measure, Text> = {
  cycle: () => t('First deck with the longest cycle'),
  transient: () => t('First deck with the longest transient'),
  firstRepeat: () => t('First deck with the latest repeat'),
};

interface RecordsProps {
  rows: ListedRow[];
  found: Found[];
  host: Host<SearchLink>;
}

export function Records({ rows, found, host }: RecordsProps): ReactNode {
  // On a whole page the table scrolls with the page, and elsewhere within its own box.
  const wholePage = host.mode === 'page';
  const { setup } = host.link;
  const inOeis = setup.gap === OEIS_GAP;
  const chosen = MEASURES.find((name) => MEASURE_WORDS[name] === setup.measure) ?? 'transient';
  const choose = (measure: Measure): void =>
    host.update((link) => trySetup(link, { measure: MEASURE_WORDS[measure] }));

  // A frame may not open a tab, and a slide should not.
  const sequence = (id: string): ReactNode =>
    wholePage ? (
      <a href={`https://oeis.org/${id}`} target="_blank" rel="noreferrer">
        {id}
      </a>
    ) : (
      <small>{id}</small>
    );

  const deckHeading = (
    <div className={styles.deck}>
      <span>{DECK_HEADINGS[chosen]()}</span>
      <p className={styles.lengths}>{t('Cycle lengths')}</p>
    </div>
  );

  const table = (
    <table
      aria-label={t('Records')}
      data-dense
      style={{ '--cards': rows.at(-1)?.n ?? 1 } as CSSProperties}
    >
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
              {inOeis && sequence(SEQUENCES[measure])}
            </th>
          ))}
          <th>{deckHeading}</th>
          <th>
            {inOeis ? (
              <span translate="no">{'OEIS'}</span>
            ) : (
              <span className="unseen">{t('saved here')}</span>
            )}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <RecordRow
            key={row.n}
            row={row}
            saved={found.some((item) => item.saved && item.row.n === row.n)}
            chosen={chosen}
          />
        ))}
      </tbody>
    </table>
  );

  return (
    <Box className={styles.records}>
      {wholePage ? table : <Scroller label={t('Table of records')}>{table}</Scroller>}
      <Status rows={rows} unsaved={found.some(({ saved }) => saved === false)} />
    </Box>
  );
}
