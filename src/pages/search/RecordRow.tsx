import { Check } from 'lucide-react';
import { Fragment, memo, type ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { ListedRow } from '../../core/search/listing';
import { compareWithPublished } from '../../core/search/published';
import { type Measure, MEASURES } from '../../core/search/row';
import { grouped } from '../../core/words';
import { useLocale } from '../../ui/locale';
import { breakable } from './breakable';
import { DeckLink } from './DeckLink';
import styles from './Records.module.css';

/** The multiples of the gap plus 1 are bold, where the page's observation is about them. */
const CycleLengths = ({ row: { gap, cycleLengths } }: { row: ListedRow }): ReactNode => (
  <p dir="ltr" className={styles.lengths}>
    <span className="unseen">{t('Cycle lengths')}</span>
    <span translate="no">
      {cycleLengths.map((length, index) => (
        <Fragment key={length}>
          {index > 0 ? ', ' : ' '}
          {gap && length % (gap + 1) === 0 ? <b>{length}</b> : length}
        </Fragment>
      ))}
    </span>
  </p>
);

interface RecordRowProps {
  row: ListedRow;
  saved: boolean;
  chosen: Measure;
}

export const RecordRow = memo(function RecordRow({
  row,
  saved,
  chosen,
}: RecordRowProps): ReactNode {
  useLocale();
  const standing = row.source === 'earlier' ? row.source : compareWithPublished(row);
  const link = (measure: Measure, text?: string): ReactNode => (
    <DeckLink deck={Array.from(row[measure].deck)} gap={row.gap}>
      {text}
    </DeckLink>
  );
  return (
    <tr data-standing={standing}>
      <td>{row.n}</td>
      <td>{breakable(BigInt(row.decks))}</td>
      {MEASURES.map((measure) => (
        <td key={measure} data-chosen={measure === chosen}>
          {link(measure, grouped(row[measure].value))}
        </td>
      ))}
      <td>
        <div className={styles.deck}>
          {link(chosen)}
          <CycleLengths row={row} />
        </div>
      </td>
      <td>
        {standing === 'matches' && <Check aria-label={t('matches the OEIS')} />}
        {standing === 'differs' && <span>{t('differs from the OEIS')}</span>}
        {standing === 'earlier' && <span>{t('found earlier')}</span>}
        {(saved || standing === 'beyond') && (
          <span>{saved ? t('saved here') : t('found here')}</span>
        )}
      </td>
    </tr>
  );
});
