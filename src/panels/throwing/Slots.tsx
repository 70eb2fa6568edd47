import { Fragment, type ReactNode } from 'react';
import { range } from '../../core/math';
import { grouped } from '../../core/words';
import styles from './Queue.module.css';

const MOST_SLOTS = 60;
const REACH = 2;

interface SlotsProps {
  count: number;
  /** In em, of the widest label. */
  widest: number;
  /** The slots that have a name. A long memory shows only its ends and the slots near these. */
  pointers: Record<string, number>;
  labelAt: (slot: number) => string | undefined;
  isWritten: (slot: number) => boolean;
}

/** A stretch of memory, slot by slot from 0. */
export function Slots({ count, widest, pointers, labelAt, isWritten }: SlotsProps): ReactNode {
  const near = Object.values(pointers).flatMap((slot) =>
    range(Math.max(0, slot - REACH), Math.min(count - 1, slot + REACH)),
  );
  const slots =
    count <= MOST_SLOTS
      ? range(0, count - 1)
      : [...new Set([0, ...near, count - 1])].sort((a, b) => a - b);

  return (
    <ol
      className={styles.slots}
      style={{
        gridTemplateColumns: `repeat(auto-fill, minmax(${Math.max(2.5, 0.9 * widest + 0.5)}rem, 1fr))`,
      }}
    >
      {slots.map((slot, index) => {
        const label = labelAt(slot);
        const skipped = slot - (slots[index - 1] ?? -1) - 1;
        const names = Object.keys(pointers).filter((name) => pointers[name] === slot);
        const Content = isWritten(slot) ? 'mark' : 'span';
        return (
          <Fragment key={slot}>
            {skipped > 0 && <li className={styles.skipped}>{grouped(skipped)} more</li>}
            <li data-empty={label === undefined}>
              <Content>{label ?? <span className="unseen">empty</span>}</Content>{' '}
              <small>{names.length > 0 ? <b>{names.join(' ')}</b> : grouped(slot)}</small>
            </li>
          </Fragment>
        );
      })}
    </ol>
  );
}
