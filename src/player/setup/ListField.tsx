import { Fragment, type ReactNode, useRef, useState } from 'react';
import { FIELD_LIMIT } from '../../core/input/text';
import { linesOf } from '../../core/lists/classList';
import { difference, type Edit, editAt, needsPicker, type Selection } from '../../core/lists/edit';
import { type ListReader, readApplied, type ReadList, readList } from '../../core/lists/reading';
import { t } from '../../core/messages/t';
import { Button } from '../../ui/Button';
import { Field, type FieldProps } from '../../ui/Field';
import { lazyComponent } from '../../ui/Lazy';
import { useLocalized } from '../../ui/locale';
import styles from './ListField.module.css';

const ListPicker = lazyComponent(async () => (await import('./ListPicker')).ListPicker);

/** A longer list shows its start and its end. */
const MOST_SHOWN = 14;

/** A text past the limit is passed on unread, to be refused. */
const UNREAD: ReadList = { items: [], others: [] };

/** What was typed, the reading chosen for it, and the plain text that the set-up got. */
interface Entry {
  typed: string;
  choice?: string;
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

/** A field that shows what it read, and offers any other reading. A pasted table opens the picker. */
export function ListField({ reader, ...field }: FieldProps & { reader: ListReader }): ReactNode {
  const { value, hint, onChange, onFinish } = field;
  const [entry, setEntry] = useState<Entry>();
  const [pasted, setPasted] = useState<Edit>();
  const selection = useRef<Selection>([0, 0]);
  const own = entry?.sent === value ? entry : undefined;
  const typed = own?.typed ?? value;
  const { items, others, choice } = useLocalized((): ReadList => {
    if (typed.length > FIELD_LIMIT) return UNREAD;
    return own ? readList(reader, typed, own.choice) : readApplied(reader, typed);
  }, [own, reader, typed]);

  function read(text: string, chosen?: string): void {
    const sent =
      text.length > FIELD_LIMIT ? text : reader.write(readList(reader, text, chosen).items, text);
    setEntry({ typed: text, choice: chosen, sent });
    onChange?.(sent);
  }

  function change(text: string): void {
    const edit = editAt(typed, text, selection.current);
    const added = edit?.added ?? difference(typed, text);
    if (reader.kind && needsPicker(added))
      setPasted(edit ?? { before: '', added: text, after: '' });
    // A choice lasts while its list is being corrected, but not for another list.
    else read(text, added.length < 3 ? choice : undefined);
  }

  /** Puts the picked items where the paste was, between those that were there. */
  function insert(picked: string[], { before, after }: Edit): void {
    const kept = (text: string): string[] =>
      linesOf(typed).length > 1 ? linesOf(text) : readList(reader, text, choice).items;
    setEntry(undefined);
    onChange?.([...kept(before), ...picked, ...kept(after)].join('\n'));
    onFinish?.();
  }

  // React's own `onBeforeInput` leaves out some kinds of edit.
  function watchSelection(wrapper: HTMLDivElement): () => void {
    function note({ target }: Event): void {
      if (target instanceof HTMLTextAreaElement)
        selection.current = [target.selectionStart, target.selectionEnd];
    }
    wrapper.addEventListener('beforeinput', note);
    return () => wrapper.removeEventListener('beforeinput', note);
  }

  // Translators: a count such as “3 names”, before the list of them.
  const heading = t('{count}:', { count: reader.count(items.length) });
  const summary = (
    <span className={styles.read}>
      <b>{`${heading} `}</b>
      <Items items={items} isSpoken={reader.isSpoken} />
      {reader.rule && <span className={styles.rule}>{` ${reader.rule()}`}</span>}
    </span>
  );
  return (
    <div ref={watchSelection} className="contents">
      <Field {...field} value={typed} onChange={change} hint={typed.trim() ? summary : hint} />
      <div className={styles.offers}>
        {others.map(({ id, offer }, index) => (
          // By place, so that the focus stays when an offer turns into the way back.
          <Button
            key={index}
            look="chip"
            onClick={() => {
              read(typed, id);
              onFinish?.();
            }}
          >
            {offer}
          </Button>
        ))}
      </div>
      {pasted && reader.kind && (
        <ListPicker
          text={pasted.added}
          kind={reader.kind}
          onUse={(picked) => insert(picked, pasted)}
          onClose={() => setPasted(undefined)}
        />
      )}
    </div>
  );
}
