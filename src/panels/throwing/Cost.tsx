import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { stepOfDiscard } from '../../core/puzzles/throwing/pattern';
import { writesAfter } from '../../core/puzzles/throwing/queue';
import type { ThrowFrame, ThrowRun } from '../../core/puzzles/throwing/run';
import { asFormula, grouped } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import styles from './Cost.module.css';

/** The writes of an array and of a ring buffer, for each operation and for whole deals. */
export function Cost({ run, alone }: ViewProps<ThrowRun, ThrowFrame>): ReactNode {
  const { pattern, setup } = run;
  const deals = [setup.n, 2 * setup.n, 10 * setup.n].flatMap((n) => {
    const steps = stepOfDiscard(pattern, n - 1);
    if (!Number.isSafeInteger(steps)) return [];
    const { array, ring } = writesAfter(pattern, n, steps);
    const name = t('Deal {n, plural, one {# card} other {# cards}}', { n });
    return [[name, grouped(array), grouped(ring)]];
  });
  const rows = [
    [t('Take 1 of n cards'), asFormula('n − 1'), '0'],
    [t('Put 1 at the back'), '1', '1'],
    ...deals,
  ];
  return (
    <table className={styles.cost} data-large={alone}>
      <thead>
        <tr>
          {/* Translators: a noun. A write puts one card into the computer's memory. */}
          <th>{t('Writes')}</th>
          <th>{t('Array that shifts')}</th>
          <th>{t('Ring buffer')}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, array, ring]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{array}</td>
            <td>{ring}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
