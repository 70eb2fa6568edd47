import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { stepOfDiscard } from '../../core/puzzles/throwing/pattern';
import { writesAfter } from '../../core/puzzles/throwing/queue';
import type { ThrowFrame, ThrowRun } from '../../core/puzzles/throwing/run';
import { grouped } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { Columns, Hint, Stack } from '../../ui/layout';
import styles from './Queue.module.css';

function Totals({ pattern, setup: { n } }: ThrowRun): ReactNode {
  const rows = [n, 2 * n, 10 * n]
    .map((size) => ({ size, steps: stepOfDiscard(pattern, size - 1) }))
    .filter(({ steps }) => Number.isSafeInteger(steps));
  return (
    <table className={styles.totals}>
      <caption>{t('Writes in a whole deal')}</caption>
      <thead>
        <tr>
          <th>{t('Cards, n')}</th>
          <th>{t('Array, like n²')}</th>
          <th>{t('Ring buffer, like n')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ size, steps }) => {
          const { array, ring } = writesAfter(pattern, size, steps);
          return (
            <tr key={size}>
              <th scope="row">{size === n ? t('{n, number}, this deck', { n }) : grouped(size)}</th>
              <td>{grouped(array)}</td>
              <td>{grouped(ring)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Explains the array and the ring buffer on the stage, and how many writes each needs in all. */
export const Queue = ({ run }: ViewProps<ThrowRun, ThrowFrame>): ReactNode => (
  <Columns>
    <Stack>
      <p>{t('In the array, taking the top card moves every other card up a slot.')}</p>
      <p>
        {t(
          'In the ring buffer, it only moves the head, which points to the top card. A card that goes to the bottom is written at the tail, the next free slot.',
        )}
      </p>
      <Hint>{t('The last step wrote the marked cards. Loading the deck is not counted.')}</Hint>
    </Stack>
    <Totals {...run} />
  </Columns>
);
