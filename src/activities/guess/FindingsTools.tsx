import { Eraser, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { asSafeCell, type Cell } from '../../core/csv';
import { t } from '../../core/messages/t';
import type { Rounds } from '../../player/rounds';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { smallestFirst } from './findings';
import { type Progress, useFindings, useProgress } from './useProgress';

/** The marks that set a text's direction, which a spreadsheet would keep in its cells. */
const MARKS = /[\u200E\u200F\u061C\u2066-\u2069]/g;

const copied = (cell: Cell): string =>
  asSafeCell(typeof cell === 'string' ? cell.replace(MARKS, '') : cell);

/** Copies the findings for a spreadsheet, or clears them, the hints and the test for the next pupil. */
export function FindingsTools({ player }: { player: Player }): ReactNode {
  const { link, run, round } = player;
  const { levels } = link.page;
  const findings = useFindings(player);
  const [progress, setProgress] = useProgress(player);
  const family = levels.family(run.setup);
  const [cleared, setCleared] = useState<{ family: string; rounds: Rounds; progress: Progress }>();
  const undoable = cleared?.family === family ? cleared : undefined;
  // The next finding may be the next pupil's, so it ends the offer to undo.
  if (undoable && findings.length > 0) setCleared(undefined);

  function asText(): string {
    const { given, found } = levels.headings(run.setup);
    const rows = smallestFirst(findings).map((one) => [...one.given, ...one.found, one.pick ?? '']);
    return [[...given, ...found, t('Your guess')], ...rows]
      .map((cells) => `${cells.map(copied).join('\t')}\n`)
      .join('');
  }

  function clearOrUndo(): void {
    const rounds = undoable?.rounds ?? round.ofThisRule();
    round.dispatch({ type: undoable ? 'restore' : 'clear', rounds });
    setProgress(undoable?.progress ?? {});
    setCleared(undoable ? undefined : { family, rounds, progress });
  }

  if (findings.length === 0 && !undoable) return null;
  return (
    <>
      {!undoable && (
        <CopyButton look="bare" text={asText}>
          {t('Copy findings')}
        </CopyButton>
      )}
      <Button look="bare" icon={undoable ? Undo2 : Eraser} onClick={clearOrUndo}>
        {undoable ? t('Undo') : t('Clear findings')}
      </Button>
    </>
  );
}
