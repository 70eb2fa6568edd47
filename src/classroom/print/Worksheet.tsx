import type { ReactNode } from 'react';
import type { Run } from '../../core/puzzles/puzzle';
import { versionsOf } from '../../core/puzzles/sheets';
import type { Player } from '../../player/usePlayer';
import { Paper } from '../../ui/Paper';
import { ClassKey } from './ClassKey';
import { Sheet } from './Sheet';

/** Present hides its answer from the room, but the teacher who prints from it gets the key. */
export const hidesKey = ({ host: { policy }, hides }: Player): boolean =>
  hides.answer && (policy.discreet || policy.answer === 'quizzed');

/** The runs that the link's sheets are of. Paper cannot wait for a worker, so a large one has no versions. */
export function sheetRuns({ panel: { puzzle, sheets }, host: { link }, run }: Player): Run[] {
  if (!puzzle.isQuick(link.setup)) return [run];
  return versionsOf(link, sheets, link.display.versions).map((setup) => puzzle.solve(setup));
}

function Pages({ player }: { player: Player }): ReactNode {
  const { panel, host } = player;
  const runs = sheetRuns(player);
  const wanted = hidesKey(player) ? 'sheets' : host.link.display.print;
  const several = runs.length > 1;
  return (
    <>
      {wanted !== 'key' &&
        runs.map((run, index) => (
          <Sheet key={index} panel={panel} run={run} version={several ? index + 1 : undefined} />
        ))}
      {wanted !== 'sheets' &&
        (several ? (
          <ClassKey panel={panel} runs={runs} />
        ) : (
          <Sheet panel={panel} run={runs[0]} answered />
        ))}
    </>
  );
}

/** On paper a puzzle is its worksheets, and their key on a page of its own. */
export const Worksheet = ({ player }: { player: Player }): ReactNode => (
  <Paper>
    <Pages player={player} />
  </Paper>
);
