import type { ReactNode } from 'react';
import { makeLink } from '../../core/links/change';
import { range } from '../../core/math';
import { type Run, wholeSteps } from '../../core/puzzles/puzzle';
import { sceneAt, snapshotOf } from '../../player/snapshot';
import { Drawing } from '../../scene/Drawing';
import type { Printing } from './Worksheet';
import styles from './Worksheet.module.css';

/** Enough to finish the default deck of ten, and few enough for one page. */
export const MOVES = 18;

const PICTURE = { width: 760, height: 300, em: 16 };

interface SheetProps extends Printing {
  run: Run;
  /** Given when a class gets several. */
  version?: number;
  /** Whether this is the key to the sheet. */
  answered?: boolean;
}

/** One page: the rule, the starting position, the question and a table of the first steps. */
export function Sheet({ snapshot, quiz, sheets, run, version, answered }: SheetProps): ReactNode {
  const { panel, link } = snapshot;
  const { puzzle } = panel;
  const { columns, rows: key, note } = wholeSteps(puzzle, run, 'sheet', MOVES);
  // A worksheet always has every row, since the length of a run can be the answer.
  const rows = answered ? key : range(1, MOVES).map((step) => (step === 1 && key[0]) || [step]);
  // A sheet asks for every move, so its picture is that of an exercise.
  const exercise = makeLink(link.page, run.setup, { predict: true });
  const start = sceneAt(snapshotOf(panel, exercise, run, 'page'), 0, PICTURE);

  return (
    <article className={styles.sheet}>
      <header>
        <h1>
          {puzzle.title}
          {answered && ': answer key'}
          {version !== undefined && `, sheet ${version}`}
        </h1>
        {!answered && <p className={styles.blank}>Name</p>}
      </header>
      {[
        puzzle.describe(run.setup).rule,
        ...(answered ? [sheets.start(run)] : quiz.briefing(run)),
      ].map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {!answered && (
        <svg className={styles.picture} viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`}>
          <Drawing scene={start} />
        </svg>
      )}
      {/* Before the table, so that a table which runs over cannot strand it on a page of its own. */}
      <p className={answered ? undefined : styles.blank}>
        <strong>{quiz.outcome(run).prompt}</strong> {answered && puzzle.conclude(run)}
      </p>
      {key.length > 0 && (
        <table className={answered ? undefined : styles.toFill}>
          <caption>
            {!answered && 'Fill in the steps as far as they go. The first is done for you. '}
            {note}
          </caption>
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
    </article>
  );
}
