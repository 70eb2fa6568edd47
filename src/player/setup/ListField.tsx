import { Fragment, type ReactNode, useState } from 'react';
import { FIELD_LIMIT } from '../../core/input/text';
import {
  type ListReader,
  type Picks,
  readApplied,
  type ListReading,
  readList,
} from '../../core/lists/reading';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import { Button } from '../../ui/Button';
import { Field, type FieldProps } from '../../ui/Field';
import { useLocalized } from '../../ui/locale';
import styles from './ListField.module.css';

/** A longer list shows its start and its end. */
const MOST_SHOWN = 14;

const NOTHING: ListReading = { items: [], notes: [], others: [] };

/** A text past the limit is passed on unread, to be refused. */
const readUpToLimit = (reader: ListReader, text: string, picks: Picks): ListReading =>
  text.length > FIELD_LIMIT ? NOTHING : readList(reader, text, picks);

/** What was typed, how it is read, and the plain text that the set-up got for it. */
interface Entry extends ListReading {
  typed: string;
  picks: Picks;
  sent: string;
}

/** As on the stage, the first card is at the left in every language, and words run as they are read. */
function Items({ items, isSpoken }: { items: string[]; isSpoken?: boolean }): ReactNode {
  const shown =
    items.length <= MOST_SHOWN
      ? items
      : [...items.slice(0, MOST_SHOWN - 3), '…', ...items.slice(-2)];
  return (
    <span dir={isSpoken ? 'auto' : 'ltr'} translate="no">
      {shown.map((item, index) => (
        <Fragment key={index}>
          {' '}
          <span className={styles.item}>{isSpoken ? item : <bdi>{item}</bdi>}</span>
        </Fragment>
      ))}
    </span>
  );
}

/** A field that keeps a list as it was pasted, shows what it read, and offers the other readings. */
export function ListField({ reader, ...field }: FieldProps & { reader: ListReader }): ReactNode {
  const { value, hint, onChange, onFinish } = field;
  const [own, setOwn] = useState<Pick<Entry, 'typed' | 'picks' | 'sent'>>();
  const entry = useLocalized((): Entry => {
    if (own?.sent === value) return { ...readUpToLimit(reader, own.typed, own.picks), ...own };
    const reading = value.length > FIELD_LIMIT ? NOTHING : readApplied(reader, value);
    return { picks: {}, ...reading, typed: value, sent: value };
  }, [own, reader, value]);
  const { typed, items, notes, others } = entry;

  function read(text: string, picks: Picks): void {
    const { items: read } = readUpToLimit(reader, text, picks);
    const sent = text.length > FIELD_LIMIT ? text : reader.write(read, text);
    setOwn({ typed: text, picks, sent });
    onChange?.(sent);
  }

  // A choice lasts while its list is being corrected, but not for another list.
  const edit = (text: string): void =>
    read(text, text !== '' && Math.abs(text.length - typed.length) < 3 ? entry.picks : {});

  // Translators: a count such as “3 names”, before the list of them.
  const heading = t('{count}:', { count: reader.count(items.length) });
  const summary = (
    <span className={styles.read}>
      <b>{`${heading} `}</b>
      <Items items={items} isSpoken={reader.isSpoken} />
      <span className={styles.note}>{` ${sentences(...notes)} `}</span>
      <span className={styles.rule}>{reader.rule?.()}</span>
    </span>
  );
  return (
    <>
      <Field {...field} value={typed} onChange={edit} hint={typed.trim() ? summary : hint} />
      <div className={styles.offers}>
        {others.map(({ offer, picks }, index) => (
          // By place, so that the focus stays when an offer turns into the way back.
          <Button
            key={index}
            look="chip"
            onClick={() => {
              read(typed, picks);
              onFinish?.();
            }}
          >
            {offer}
          </Button>
        ))}
      </div>
    </>
  );
}
