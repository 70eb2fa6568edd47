import type { ReactNode } from 'react';
import type { Run } from '../../core/puzzles/puzzle';
import type { Quiz } from '../../core/puzzles/quiz';
import { type Sheets, versionsOf } from '../../core/puzzles/sheets';
import type { Snapshot } from '../../player/snapshot';
import { ClassKey } from './ClassKey';
import { Sheet } from './Sheet';

/** What a puzzle's pages are made from. */
export interface Printing {
  snapshot: Snapshot;
  quiz: Quiz;
  sheets: Sheets;
}

/** The runs that the sheets are of. Paper cannot wait for a worker, so a large one has no versions. */
export function sheetRuns({ panel: { puzzle }, link, run }: Snapshot, sheets: Sheets): Run[] {
  if (!puzzle.isQuick(link.setup)) return [run];
  return versionsOf(link, sheets, link.display.versions).map((setup) => puzzle.solve(setup));
}

/** The sheets, and their key on a page of its own. */
export function Worksheet(printing: Printing): ReactNode {
  const { snapshot, sheets } = printing;
  const runs = sheetRuns(snapshot, sheets);
  const wanted = snapshot.visible.key ? snapshot.link.display.print : 'sheets';
  const several = runs.length > 1;
  return (
    <>
      {wanted !== 'key' &&
        runs.map((run, index) => (
          <Sheet key={index} {...printing} run={run} version={several ? index + 1 : undefined} />
        ))}
      {wanted !== 'sheets' &&
        (several ? (
          <ClassKey {...printing} runs={runs} />
        ) : (
          <Sheet {...printing} run={runs[0]} answered />
        ))}
    </>
  );
}
