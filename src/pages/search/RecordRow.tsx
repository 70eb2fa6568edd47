import { Check, RotateCw } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { ListedRow } from '../../core/search/listing';
import { compareWithPublished } from '../../core/search/published';
import { type Measure, MEASURES } from '../../core/search/row';
import { grouped } from '../../core/words';
import { useLocale } from '../../ui/locale';
import { useMemory } from '../../ui/memory';
import { breakable } from './breakable';
import { DeckLink } from './DeckLink';
import styles from './RecordRow.module.css';
import { createSearch } from './store';

interface RecordRowProps {
  row: ListedRow;
  saved: boolean;
  chosen: Measure;
  idle: boolean;
}

export const RecordRow = memo(function RecordRow({
  row,
  saved,
  chosen,
  idle,
}: RecordRowProps): ReactNode {
  useLocale();
  const { dispatch } = useMemory(createSearch);
  const standing = row.source === 'earlier' ? row.source : compareWithPublished(row);
  return (
    <tr className={styles[standing]}>
      <td>{row.n}</td>
      <td>{breakable(BigInt(row.decks))}</td>
      {MEASURES.map((measure) => (
        <td key={measure} data-chosen={measure === chosen}>
          <DeckLink deck={Array.from(row[measure].deck)}>{grouped(row[measure].value)}</DeckLink>
        </td>
      ))}
      <td>
        <DeckLink deck={Array.from(row[chosen].deck)} />
      </td>
      <td>
        <div className={styles.standing}>
          {standing === 'matches' && <Check aria-label={t('matches the OEIS')} />}
          {standing === 'differs' && <span>{t('differs from the OEIS')}</span>}
          {standing === 'beyond' && <span>{saved ? t('saved here') : t('found here')}</span>}
          {standing === 'earlier' && <span>{t('found earlier')}</span>}
          {saved && (
            <button
              type="button"
              title={t('Search again')}
              aria-label={t('Search again for {n, plural, one {# card} other {# cards}}', {
                n: row.n,
              })}
              disabled={!idle}
              onClick={() => dispatch({ type: 'start', sizes: [row.n] })}
            >
              <RotateCw aria-hidden />
            </button>
          )}
        </div>
      </td>
    </tr>
  );
});
