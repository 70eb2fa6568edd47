import type { ReactNode } from 'react';
import type { Run } from '../../core/puzzles/puzzle';
import { MOVES } from './Sheet';
import type { Printing } from './Worksheet';
import styles from './Worksheet.module.css';

/** The key to every version, a row each. */
export function ClassKey({ snapshot, quiz, sheets, runs }: Printing & { runs: Run[] }): ReactNode {
  function answerTo(run: Run): string {
    const outcome = quiz.outcome(run);
    return outcome.name(outcome.answer);
  }

  return (
    <article className={styles.key}>
      <h1>
        {snapshot.panel.puzzle.title}: key to {runs.length} sheets
      </h1>
      <table>
        <thead>
          <tr>
            <th>Sheet</th>
            <th>Start</th>
            <th>
              {sheets.moves.heading}, up to step {MOVES}
            </th>
            <th>Answer</th>
          </tr>
        </thead>
        <tbody>
          {runs.map((run, index) => (
            <tr key={index}>
              <td>{index + 1}</td>
              <td>{sheets.start(run)}</td>
              <td>{sheets.moves.list(run, Math.min(MOVES, run.lastStep))}</td>
              <td>{answerTo(run)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </article>
  );
}
