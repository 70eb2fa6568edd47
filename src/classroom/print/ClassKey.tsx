import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import type { Cell } from '../../core/csv';
import { t } from '../../core/messages/t';
import type { Run } from '../../core/puzzles/puzzle';
import { SHEET_STEPS } from '../../core/puzzles/sheets';
import { stepTable } from '../../core/puzzles/table';
import type { Snapshot } from '../../player/snapshot';
import { textWidth } from '../../scene/text';
import { withoutIsolates, wordsOf } from '../files/lines';
import { Heading, Paragraphs, Table } from './parts';
import { keyTitle, wholeRule } from './printing';
import styles from './Worksheet.module.css';

/** The characters of a table that fit across a page. */
const PAGE_CHARACTERS = 140;

/** A Chinese character is wider than a digit. */
const lengthOf = (text: string): number =>
  Math.max(withoutIsolates(text).length, textWidth(text) / textWidth('0'));

/** A table's width in characters, with its padding. Headings can wrap between words. */
function widthOf({ columns, rows }: { columns: string[]; rows: Cell[][] }): number {
  const widths = columns.map((column, index) => {
    const texts = [...wordsOf(column), ...rows.map((row) => String(row[index]))];
    return Math.max(...texts.map((text) => lengthOf(text.trim()))) + 2;
  });
  return sum(widths);
}

/** The key to every version. What their rules have in common is said once, at the top. */
export function ClassKey({ runs, snapshot }: { snapshot: Snapshot; runs: Run[] }): ReactNode {
  const { puzzle } = snapshot.panel;
  const rules = runs.map((run) => wholeRule(snapshot, run));
  const shared = rules[0].filter((text) => rules.every((rule) => rule.includes(text)));
  const tables = runs.map((run) => stepTable(puzzle, run, [1, SHEET_STEPS], 'sheet'));
  const widest = Math.max(...tables.map(widthOf));
  const across = [3, 2].find((count) => widest * count <= PAGE_CHARACTERS) ?? 1;

  return (
    <article className={styles.key}>
      <Heading title={keyTitle(puzzle.title(), runs.length)} answered />
      <Paragraphs texts={shared} />
      {runs.map((run, index) => {
        const { columns, rows } = tables[index];
        const outcome = puzzle.quiz.outcome(run);
        return (
          <section key={index} style={{ width: `calc(100% / ${across} - 3mm)` }}>
            <h2>
              {t('Sheet {sheet}: {answer}', {
                sheet: index + 1,
                answer: outcome.name(outcome.answer),
              })}
            </h2>
            <Paragraphs texts={rules[index].filter((text) => !shared.includes(text))} />
            <p>{puzzle.conclude(run)}</p>
            {rows.length > 0 && <Table {...{ columns, rows }} />}
          </section>
        );
      })}
    </article>
  );
}
