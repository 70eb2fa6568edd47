import type { ReactNode } from 'react';
import { range } from '../../core/math';
import { type Run, wholeSteps } from '../../core/puzzle';
import type { Panel } from '../../player/panel';
import { Paper } from '../../ui/Paper';
import styles from './Worksheet.module.css';

/** Enough to finish the default deck of ten, and few enough for one page. */
const MOVES = 18;

interface SheetProps {
  panel: Panel;
  run: Run;
}

function Sheet({
  panel: { puzzle, quiz },
  run,
  answered,
}: SheetProps & { answered: boolean }): ReactNode {
  const { columns, rows: key, note } = wholeSteps(puzzle, run, 'sheet', MOVES);
  // A worksheet always has every row, since the length of a run can be the answer.
  const rows = answered ? key : range(1, MOVES).map((step) => (step === 1 && key[0]) || [step]);
  return (
    <article className={styles.sheet}>
      <header>
        <h1>{answered ? `${puzzle.title}: answer key` : puzzle.title}</h1>
        {!answered && <p className={styles.blank}>Name</p>}
      </header>
      {[puzzle.describe(run.setup).rule, ...(answered ? [] : quiz.briefing(run))].map(
        (paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ),
      )}
      {key.length > 0 && (
        <table>
          {!answered && (
            <caption>Fill in the steps as far as they go. The first is done for you.</caption>
          )}
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {columns.map((column, index) => (
                  <td key={column}>{cells[index]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {note && key.length > 0 && <p>{note}</p>}
      <p className={answered ? undefined : styles.blank}>
        <strong>{quiz.outcome(run).prompt}</strong> {answered && puzzle.conclude(run)}
      </p>
    </article>
  );
}

/** On paper a puzzle is a worksheet, with its answer key on a page of its own. */
export const Worksheet = ({ withKey, ...sheet }: SheetProps & { withKey: boolean }): ReactNode => (
  <Paper>
    <Sheet {...sheet} answered={false} />
    {withKey && <Sheet {...sheet} answered />}
  </Paper>
);
