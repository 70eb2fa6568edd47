import { Check, RotateCw } from 'lucide-react';
import { type ComponentProps, memo, type ReactNode, useState } from 'react';
import { linkOnward } from '../../core/change';
import { colors } from '../../core/colors/puzzle';
import { compareWithPublished } from '../../core/colors/search/published';
import { type Measure, MEASURE_NAMES, MEASURES, SEQUENCES } from '../../core/colors/search/row';
import { grouped, plural } from '../../core/words';
import type { Host } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { MiniDeck } from '../../ui/MiniDeck';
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
  host: Host;
  idle: boolean;
}

const RecordRow = memo(function RecordRow({
  found: { row, saved },
  chosen,
  host,
  idle,
}: RecordRowProps): ReactNode {
  const standing = compareWithPublished(row);
  const playing = (measure: Measure): ComponentProps<typeof HostLink> => ({
    open: host.open,
    to: linkOnward(host.link.display, colors, { deck: Array.from(row[measure].deck) }),
  });
  return (
    <tr className={styles[standing]}>
      <td>{row.n}</td>
      <td>{grouped(BigInt(row.decks))}</td>
      {MEASURES.map((measure) => (
        <td key={measure} data-chosen={measure === chosen}>
          <HostLink {...playing(measure)} title={`Play ${row[measure].deck}`}>
            {grouped(row[measure].value)}
          </HostLink>
        </td>
      ))}
      <td>
        <HostLink {...playing(chosen)} aria-label={`Play ${row[chosen].deck}`}>
          <MiniDeck labels={Array.from(row[chosen].deck)} />
        </HostLink>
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
              onClick={() => start([row.n], host.policy.saves)}
            >
              <RotateCw aria-hidden />
            </button>
          )}
        </div>
      </td>
    </tr>
  );
});

export function Records({ found, host }: { found: Found[]; host: Host }): ReactNode {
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
                host={host}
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
