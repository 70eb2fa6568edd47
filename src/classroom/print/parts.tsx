// The parts that printed pages have in common.
import type { ReactNode } from 'react';
import type { Cell } from '../../core/csv';
import type { Printed } from '../../core/links/display';
import { t } from '../../core/messages/t';
import type { Run } from '../../core/puzzles/puzzle';
import { defaults } from '../../core/setups/param';
import { sceneAt, type Snapshot, snapshotOf } from '../../player/snapshot';
import { Drawing } from '../../scene/Drawing';
import styles from './Worksheet.module.css';

export type PagesProps = { snapshot: Snapshot; wanted: Printed };

const PICTURE = { width: 760, height: 300, em: 16 };

export const Heading = ({ title, answered }: { title: string; answered?: boolean }): ReactNode => (
  <header>
    <h1>{title}</h1>
    {!answered && <p className={styles.blank}>{t('Name')}</p>}
  </header>
);

export const Paragraphs = ({ texts }: { texts: string[] }): ReactNode =>
  texts.map((text, index) => <p key={index}>{text}</p>);

/** The start of a run, drawn as in an exercise so that it gives no move away. */
export function StartPicture({ snapshot, run }: { snapshot: Snapshot; run: Run }): ReactNode {
  const { page } = snapshot.link;
  const display = { ...defaults(page.display), activity: 'everyMove' as const };
  const exercise = snapshotOf(snapshot.panel, { page, setup: run.setup, display }, run, 'page');
  return (
    <svg className={styles.picture} viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`}>
      <Drawing scene={sceneAt(exercise, 0, PICTURE)} />
    </svg>
  );
}

interface TableProps {
  columns: string[];
  /** A row that is too short ends in blanks. */
  rows: Cell[][];
  caption?: string;
  className?: string;
}

export const Table = ({ columns, rows, caption, className }: TableProps): ReactNode => (
  <table className={className}>
    {caption && <caption>{caption}</caption>}
    <thead>
      <tr>
        {columns.map((column, index) => (
          <th key={index}>{column}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((cells, row) => (
        <tr key={row}>
          {columns.map((_, index) => (
            <td key={index}>{cells[index]}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
