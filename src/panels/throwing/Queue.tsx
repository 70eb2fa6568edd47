import type { ReactNode } from 'react';
import { mod } from '../../core/math';
import { stepOfDiscard } from '../../core/throwing/pattern';
import { ringEnds, writesAfter } from '../../core/throwing/queue';
import type { ThrowFrame, ThrowRun } from '../../core/throwing/run';
import { grouped, plural } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { textWidth } from '../../scene/text';
import { Hint, Stack } from '../../ui/layout';
import { letteringOf, showing } from './faces';
import styles from './Queue.module.css';
import { Slots } from './Slots';

const writes = (count: bigint): string => `${grouped(count)} write${count === 1n ? '' : 's'}`;

interface MemoryProps {
  title: string;
  count: bigint;
  /** The count that fills the bar. */
  scale: bigint;
  rule: string;
  children: ReactNode;
}

const Memory = ({ title, count, scale, rule, children }: MemoryProps): ReactNode => (
  <section aria-label={title} className={styles.memory}>
    <header>
      <h3>{title}</h3>
      <span className={styles.bar} aria-hidden>
        <span style={{ width: `${(100 * Number(count)) / Math.max(1, Number(scale))}%` }} />
      </span>
      <strong>{writes(count)} so far</strong>
    </header>
    {children}
    <Hint>{rule}</Hint>
  </section>
);

function Totals({ pattern, setup: { n } }: ThrowRun): ReactNode {
  const rows = [n, 2 * n, 10 * n]
    .map((size) => ({ size, steps: stepOfDiscard(pattern, size - 1) }))
    .filter(({ steps }) => Number.isSafeInteger(steps));
  return (
    <table className={styles.totals}>
      <caption>Writes in a whole deal</caption>
      <thead>
        <tr>
          <th>Cards, n</th>
          <th>Array, like n²</th>
          <th>Ring buffer, like n</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ size, steps }) => {
          const { array, ring } = writesAfter(pattern, size, steps);
          return (
            <tr key={size}>
              <th scope="row">
                {grouped(size)}
                {size === n && ', this deck'}
              </th>
              <td>{grouped(array)}</td>
              <td>{grouped(ring)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** The same deck in two kinds of memory, with what each has cost. */
export function Queue({ run, frame }: ViewProps<ThrowRun, ThrowFrame>): ReactNode {
  const { n } = run.setup;
  const { step, deck, made } = frame;
  const [sofar, total] = [step, run.lastStep].map((steps) => writesAfter(run.pattern, n, steps));
  const [head, tail] = ringEnds(n, step, deck.length);
  const widest = letteringOf(run).widest || textWidth(String(n));
  const last = deck.length - 1;
  const labelAt = (index: number): string | undefined =>
    index <= last ? showing(run, deck[index]).label : undefined;

  return (
    <Stack>
      <Memory
        title="Array that shifts"
        count={sofar.array}
        scale={total.array}
        rule="Taking the front card moves every other card up a slot."
      >
        <Slots
          count={n}
          widest={widest}
          pointers={{ front: 0, back: last }}
          labelAt={labelAt}
          isWritten={(slot) => step > 0 && slot <= last}
        />
      </Memory>
      <Memory
        title="Ring buffer"
        count={sofar.ring}
        scale={total.array}
        rule="Taking the front card only moves the head. A card put under is written at the tail. Both go round from the last slot to the first."
      >
        <Slots
          count={n}
          widest={widest}
          pointers={{ head, tail }}
          labelAt={(slot) => labelAt(mod(slot - head, n))}
          isWritten={(slot) => made?.letter === 'U' && slot === mod(tail - 1, n)}
        />
      </Memory>
      <Totals {...run} />
      <Hint>
        The marked slots were written by the last step. Loading the {plural(n, 'card')} is not
        counted.
      </Hint>
    </Stack>
  );
}
