import { Check, RotateCw } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { ListedRow } from '../../core/colors/search/listing';
import { compareWithPublished } from '../../core/colors/search/published';
import { type Measure, MEASURES } from '../../core/colors/search/row';
import { grouped, plural } from '../../core/words';
import type { Host } from '../../player/host';
import { useMemory } from '../../ui/memory';
import { breakable } from './breakable';
import { DeckLink } from './DeckLink';
import styles from './RecordRow.module.css';
import { createSearch } from './store';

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
  return (
    <tr className={styles[standing]}>
      <td>{row.n}</td>
      <td>{breakable(BigInt(row.decks))}</td>
      {MEASURES.map((measure) => (
        <td key={measure} data-chosen={measure === chosen}>
          <DeckLink deck={Array.from(row[measure].deck)} host={host}>
            {grouped(row[measure].value)}
          </DeckLink>
        </td>
      ))}
      <td>
        <DeckLink deck={Array.from(row[chosen].deck)} host={host} />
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
