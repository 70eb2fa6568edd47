import type { ReactNode } from 'react';
import { filled, type Table } from '../../core/lists/table';
import type { Ticks } from '../../core/lists/ticks';
import { t } from '../../core/messages/t';
import { quoted } from '../../core/words';
import { Switch } from '../../ui/Field';
import styles from './ListPicker.module.css';

interface TickTableProps {
  table: Table;
  ticks: Ticks;
  onChange: (ticks: Ticks) => void;
}

/** A table with a checkbox for each row and, if there are several, for each column. */
export function TickTable({ table, ticks, onChange }: TickTableProps): ReactNode {
  const tick = (side: 'rows' | 'columns', at: number, label: string): ReactNode => (
    <Switch
      unlabeled
      label={label}
      checked={ticks[side][at]}
      onChange={(checked) => onChange({ ...ticks, [side]: ticks[side].with(at, checked) })}
    />
  );
  const columnLabel = (at: number): string =>
    t('Column {number}: {text}', {
      number: at + 1,
      text: quoted(filled(table.map((row) => row[at])).join(', ')),
    });
  const rowLabel = (at: number): string =>
    t('Row {number}: {text}', { number: at + 1, text: quoted(filled(table[at]).join(', ')) });

  return (
    <div className={styles.scroller}>
      <table className={styles.table}>
        {ticks.columns.length > 1 && (
          <thead>
            <tr>
              <td>
                <Switch
                  unlabeled
                  label={t('All rows')}
                  checked={ticks.rows.every(Boolean)}
                  onChange={(checked) => onChange({ ...ticks, rows: table.map(() => checked) })}
                />
              </td>
              {ticks.columns.map((_, at) => (
                <td key={at}>{tick('columns', at, columnLabel(at))}</td>
              ))}
            </tr>
          </thead>
        )}
        <tbody translate="no">
          {table.map((cells, row) => (
            <tr key={row}>
              <td>{tick('rows', row, rowLabel(row))}</td>
              {cells.map((cell, column) => (
                <td key={column} data-used={ticks.rows[row] && ticks.columns[column]}>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
