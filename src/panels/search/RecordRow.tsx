import { Check, RotateCw } from 'lucide-react';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { colors } from '../../core/colors/puzzle';
import type { ListedRow } from '../../core/colors/search/listing';
import { compareWithPublished } from '../../core/colors/search/published';
import { type Measure, MEASURES } from '../../core/colors/search/row';
import { makeLink } from '../../core/links/change';
import { grouped, plural } from '../../core/words';
import type { Host } from '../../player/host';
import { HostLink } from '../../player/HostLink';
import { useMemory } from '../../ui/memory';
import { MiniDeck } from '../../ui/MiniDeck';
import styles from './RecordRow.module.css';
import { createSearch } from './store';

/** A long number that may wrap between its groups. */
const breakable = (digits: string): ReactNode =>
  digits.split(/(?<=,)/).flatMap((group, index) => [group, <wbr key={index} />]);

interface RecordRowProps {
  row: ListedRow;
  saved: boolean;
  chosen: Measure;
  host: Host;
  idle: boolean;
}

export const RecordRow = memo(function RecordRow({
  row,
  saved,
  chosen,
  host,
  idle,
}: RecordRowProps): ReactNode {
  const { start } = useMemory(createSearch);
  const standing = row.source === 'earlier' ? row.source : compareWithPublished(row);
  const playing = (measure: Measure): ComponentProps<typeof HostLink> => ({
    open: host.open,
    to: host.onward(makeLink(colors, { deck: Array.from(row[measure].deck) })),
  });
  return (
    <tr className={styles[standing]}>
      <td>{row.n}</td>
      <td>{breakable(grouped(BigInt(row.decks)))}</td>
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
        <div className={styles.standing}>
          {standing === 'matches' && <Check aria-label="matches the OEIS" />}
          {standing === 'differs' && 'differs from the OEIS'}
          {standing === 'beyond' && (saved ? 'saved here' : 'found here')}
          {standing === 'earlier' && 'found earlier'}
          {saved && (
            <button
              type="button"
              title="Search again"
              aria-label={`Search again for ${plural(row.n, 'card')}`}
              disabled={!idle}
              onClick={() => start([row.n])}
            >
              <RotateCw aria-hidden />
            </button>
          )}
        </div>
      </td>
    </tr>
  );
});
