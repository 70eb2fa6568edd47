import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { checkNames } from '../../core/input/names';
import type { ListKind } from '../../core/lists/reading';
import { readTable } from '../../core/lists/table';
import { firstTicks, tickedItems, type Ticks } from '../../core/lists/ticks';
import { t } from '../../core/messages/t';
import { inOrder } from '../../core/words';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Switch } from '../../ui/Field';
import { Alert, Hint, Inline } from '../../ui/layout';
import { useLocalized } from '../../ui/locale';
import styles from './ListPicker.module.css';
import { TickTable } from './TickTable';

interface ListPickerProps {
  text: string;
  kind: ListKind;
  onUse: (items: string[]) => void;
  /** Called after `onUse` too. */
  onClose: () => void;
}

/** Asks which rows and columns of a pasted text are the names or cards. */
export function ListPicker({ text, kind, onUse, onClose }: ListPickerProps): ReactNode {
  const body = useRef<HTMLDivElement>(null);
  const parsed = useLocalized(() => readTable(text, kind), [text, kind]);
  const table = parsed.ok ? parsed.value : [];
  const [ticks, setTicks] = useState<Ticks>(() => firstTicks(table, kind));
  const items = tickedItems(table, ticks);
  const checked = parsed.ok ? checkNames(items, kind.noun) : parsed;
  const canUse = checked.ok && items.length > 0;
  const isCard = kind.noun === 'card';
  const count = items.length;

  // The focus scrolls the ticked column into view.
  useEffect(() => body.current?.querySelector<HTMLElement>('input:checked')?.focus(), []);

  // Closing natively gives the focus back to the field.
  const close = (): void => body.current?.closest('dialog')?.close();

  function confirm(): void {
    if (!canUse) return;
    onUse(items);
    close();
  }

  function press(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.target instanceof HTMLButtonElement) return;
    // The press would otherwise also reach the field.
    event.preventDefault();
    confirm();
  }

  return (
    <Dialog
      title={isCard ? t('Which are the cards?') : t('Which are the names?')}
      width={44}
      onClose={onClose}
    >
      {/* Not a <form>, which an embed's sandbox would block. */}
      <div ref={body} role="presentation" className={styles.body} onKeyDown={press}>
        <Hint>{t('Tick what to use. The rest is not kept, and goes into no link.')}</Hint>
        {table.length > 0 && <TickTable table={table} ticks={ticks} onChange={setTicks} />}
        {ticks.columns.length > 1 && (
          <Switch
            label={isCard ? t('Read each cell as a card') : t('Read each cell as a name')}
            checked={ticks.byCell}
            onChange={(byCell) => setTicks({ ...ticks, byCell })}
          />
        )}
        <Inline className={styles.footer}>
          <div className={styles.outcome}>
            {checked.ok ? (
              <div translate="no" className={styles.preview}>
                {inOrder(items, items.some((item) => item.includes(',')) ? '; ' : ', ')}
              </div>
            ) : (
              <Alert>{checked.error}</Alert>
            )}
          </div>
          <Inline>
            <Button onClick={close}>{t('Cancel')}</Button>
            <Button look="solid" aria-disabled={!canUse} onClick={confirm}>
              {isCard
                ? t('{count, plural, one {Use this # card} other {Use these # cards}}', { count })
                : t('{count, plural, one {Use this # name} other {Use these # names}}', { count })}
            </Button>
          </Inline>
        </Inline>
      </div>
    </Dialog>
  );
}
