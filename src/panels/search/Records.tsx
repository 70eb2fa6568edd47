import { Check, RotateCw } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { colors } from '../../core/colors/puzzle';
import { compareWithPublished } from '../../core/colors/search/published';
import { type Measure, MEASURE_NAMES, MEASURES, SEQUENCES } from '../../core/colors/search/row';
import { makeLink, type Mode, writeLink } from '../../core/link';
import { grouped, plural } from '../../core/words';
import { MiniDeck } from '../../ui/cards/MiniDeck';
import { Box, Scroller } from '../../ui/layout';
import styles from './Records.module.css';
import { Status } from './Status';
import { type Found, start, useSearch } from './store';

const DECK_HEADINGS: Record<Measure, string> = {
  cycle: 'First deck with the longest cycle',
  transient: 'First deck with the longest transient',
  firstRepeat: 'First deck with the latest repeat',
};

interface RecordRowProps {
  found: Found;
  chosen: Measure;
  mode: Mode;
  idle: boolean;
}

const RecordRow = memo(function RecordRow({
  found: { row, saved },
  chosen,
  mode,
  idle,
}: RecordRowProps): ReactNode {
  const standing = compareWithPublished(row);
  const linkTo = (measure: Measure): string =>
    writeLink(makeLink(colors, { deck: Array.from(row[measure].deck) }, { mode }));
  return (
    <tr className={styles[standing]}>
      <td>{row.n}</td>
      <td>{grouped(BigInt(row.decks))}</td>
      {MEASURES.map((measure) => (
        <td key={measure} data-chosen={measure === chosen}>
          <a href={linkTo(measure)} title={`Play ${row[measure].deck}`}>
            {grouped(row[measure].value)}
          </a>
        </td>
      ))}
      <td>
        <a href={linkTo(chosen)} aria-label={`Play ${row[chosen].deck}`}>
          <MiniDeck labels={Array.from(row[chosen].deck)} />
        </a>
      </td>
      <td>
        <div>
          {standing === 'matches' && <Check aria-label="matches the OEIS" />}
          {standing === 'differs' && 'differs from the OEIS'}
          {standing === 'beyond' && (saved ? 'beyond, saved' : 'beyond')}
          {saved && (
            <button
              type="button"
              title="Search again"
              aria-label={`Search again for ${plural(row.n, 'card')}`}
              disabled={!idle}
              onClick={() => start([row.n], mode !== 'embed')}
            >
              <RotateCw aria-hidden />
            </button>
          )}
        </div>
      </td>
    </tr>
  );
});

export function Records({ found, mode }: { found: Found[]; mode: Mode }): ReactNode {
  const [chosen, choose] = useState<Measure>('transient');
  const { running } = useSearch();
  return (
    <Box className={styles.records}>
      <Scroller label="Table of records">
        <table aria-label="Records">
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
                    {MEASURE_NAMES[measure]} <small>{SEQUENCES[measure]}</small>
                  </button>
                </th>
              ))}
              <th>{DECK_HEADINGS[chosen]}</th>
              <th>OEIS</th>
            </tr>
          </thead>
          <tbody>
            {found.map((item) => (
              <RecordRow
                key={item.row.n}
                found={item}
                chosen={chosen}
                mode={mode}
                idle={!running}
              />
            ))}
          </tbody>
        </table>
      </Scroller>
      <Status rows={found.map(({ row }) => row)} />
    </Box>
  );
}
