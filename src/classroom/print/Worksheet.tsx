import { type ReactNode, useEffect, useState } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { range } from '../../core/math';
import { type Run, stepColumns, stepRows } from '../../core/puzzle';
import type { Panel } from '../../player/panel';
import styles from './Worksheet.module.css';

/** Enough to finish the default deck of ten, and few enough for one page. */
const MOVES = 18;

/** Whether the page is being printed, by the button or by the browser's own command. */
function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // The browser lays out the paper as soon as this returns, so the render cannot wait.
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), { signal });
    addEventListener('afterprint', () => setPrinting(false), { signal });
    return () => listening.abort();
  }, []);
  return printing;
}

interface SheetProps {
  panel: Panel;
  run: Run;
}

function Sheet({
  panel: { puzzle, quiz },
  run,
  answered,
}: SheetProps & { answered: boolean }): ReactNode {
  const columns = stepColumns(puzzle, run);
  const key = stepRows(puzzle, run, 1, MOVES);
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
      <p className={answered ? undefined : styles.blank}>
        <strong>{quiz.outcome(run).prompt}</strong> {answered && puzzle.conclude(run)}
      </p>
    </article>
  );
}

/** On paper a puzzle is a worksheet, with its answer key on a page of its own. */
export function Worksheet({ withKey, ...sheet }: SheetProps & { withKey: boolean }): ReactNode {
  if (!usePrinting()) return null;
  return createPortal(
    <div className={styles.worksheet}>
      <Sheet {...sheet} answered={false} />
      {withKey && <Sheet {...sheet} answered />}
    </div>,
    document.body,
  );
}
