import type { ReactNode } from 'react';
import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import type { Run } from '../../core/puzzles/puzzle';
import { SHEET_STEPS } from '../../core/puzzles/sheets';
import { stepTable } from '../../core/puzzles/table';
import { versionsOf } from '../../core/puzzles/versions';
import { sentences } from '../../core/words';
import type { Snapshot } from '../../player/snapshot';
import { ClassKey } from './ClassKey';
import { Heading, type PagesProps, Paragraphs, StartPicture, Table } from './parts';
import { keyTitle, sheetTitle, wholeRule } from './printing';
import styles from './Worksheet.module.css';

interface SheetProps {
  snapshot: Snapshot;
  run: Run;
}

/** One page: the rule, the starting position, the question and a table of the first steps. */
function Sheet({ run, title, snapshot }: SheetProps & { title: string }): ReactNode {
  const { puzzle } = snapshot.panel;
  const { columns, rows: done, note } = stepTable(puzzle, run, [1, 1], 'sheet');
  return (
    <article className={styles.sheet}>
      <Heading title={title} />
      <Paragraphs texts={wholeRule(snapshot, run)} />
      <StartPicture snapshot={snapshot} run={run} />
      {/* Before the table, so that a table which runs over cannot strand it on a page of its own. */}
      <p className={styles.blank}>
        <strong>{puzzle.quiz.outcome(run).prompt}</strong>
      </p>
      {done.length > 0 && (
        <Table
          className={styles.toFill}
          caption={sentences(
            t('Fill in the steps as far as they go. The first is done for you.'),
            note,
          )}
          columns={columns}
          // It always has every row, since the length of a run can be the answer.
          rows={[...done, ...range(2, SHEET_STEPS).map((step) => [step])]}
        />
      )}
    </article>
  );
}

function SheetKey({ run, snapshot }: SheetProps): ReactNode {
  const { puzzle } = snapshot.panel;
  const { columns, rows, note } = stepTable(puzzle, run, [1, SHEET_STEPS], 'sheet');
  return (
    <article className={styles.sheet}>
      <Heading title={keyTitle(puzzle.title(), 1)} answered />
      <Paragraphs texts={wholeRule(snapshot, run)} />
      <p>
        <strong>{`${puzzle.quiz.outcome(run).prompt} `}</strong>
        <span>{puzzle.conclude(run)}</span>
      </p>
      {rows.length > 0 && <Table {...{ columns, rows }} caption={note} />}
    </article>
  );
}

export function StepPages({ snapshot, wanted }: PagesProps): ReactNode {
  const { link, run } = snapshot;
  const { puzzle } = snapshot.panel;
  const setups = versionsOf(link, link.display.versions);
  const runs = setups.map((setup) => (setup === link.setup ? run : puzzle.solve(setup)));
  return (
    <>
      {wanted !== 'key' &&
        runs.map((one, at) => (
          <Sheet
            key={at}
            snapshot={snapshot}
            run={one}
            title={sheetTitle(puzzle.title(), at, runs.length)}
          />
        ))}
      {wanted !== 'sheets' &&
        (runs.length > 1 ? (
          <ClassKey {...{ snapshot, runs }} />
        ) : (
          <SheetKey snapshot={snapshot} run={runs[0]} />
        ))}
    </>
  );
}
