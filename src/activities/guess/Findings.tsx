import { Eraser, Undo2 } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { asSafeCell, type Cell } from '../../core/csv';
import { t } from '../../core/messages/t';
import { grouped, inOrder } from '../../core/words';
import type { Rounds } from '../../player/rounds';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Box, Hint, Inline, Scroller } from '../../ui/layout';
import { useLocalized } from '../../ui/locale';
import { type FindingRow, findingsIn, smallestFirst } from './findings';
import styles from './Findings.module.css';
import { RuleButtons } from './RuleButtons';

const guessIn = ({ pick, right }: FindingRow): string =>
  // Translators: a cell of a table, for a guess that was correct.
  pick === undefined ? '–' : right ? t('✓ right') : grouped(pick);

/** Past 2^53 a number is no longer exact, so it is not written as if it were. */
const shown = (cell: Cell): string =>
  typeof cell === 'string'
    ? inOrder(cell.split(','), ',')
    : cell > Number.MAX_SAFE_INTEGER
      ? cell.toExponential(2)
      : grouped(cell);

/** The marks that set a text's direction, which a spreadsheet would keep in its cells. */
const MARKS = /[\u200E\u200F\u061C\u2066-\u2069]/g;

const copied = (cell: Cell): string =>
  asSafeCell(typeof cell === 'string' ? cell.replace(MARKS, '') : cell);

/** What the viewer has found under this rule, and the way on to the rule itself. */
export function Findings({ player }: { player: Player }): ReactNode {
  const { levels } = player.panel.puzzle;
  const { run, link, visible, round } = player;
  const rows = smallestFirst(findingsIn(player));
  const { given, found } = levels.headings(run.setup);
  const headings = [...given, ...found, t('Your guess')];
  const current = useMemo(() => levels.find(run.setup).given.join(), [levels, run]);
  const rule = useLocalized(() => levels.rule(run.setup), [levels, run]);
  const asText = (): string =>
    [headings, ...rows.map((row) => [...row.given, ...row.found, row.pick ?? ''])]
      .map((cells) => `${cells.map(copied).join('\t')}\n`)
      .join('');

  const family = levels.family(run.setup);
  const [cleared, setCleared] = useState<{ family: string; rounds: Rounds }>();
  // The next finding may be the next pupil's, so it ends the offer to undo.
  if (cleared?.family === family && rows.length > 0) setCleared(undefined);
  const undoable = cleared?.family === family ? cleared.rounds : undefined;

  function clearOrUndo(): void {
    const rounds = undoable ?? round.ofThisRule();
    round.dispatch({ type: undoable ? 'restore' : 'clear', rounds });
    setCleared(undoable ? undefined : { family, rounds });
  }

  // The newest finding may be beyond the end of a long table.
  const latest = useRef<HTMLTableRowElement>(null);
  useEffect(() => {
    const scroller = latest.current?.closest('section');
    const cell = latest.current?.cells[0].getBoundingClientRect();
    if (!scroller || !cell) return;
    const box = scroller.getBoundingClientRect();
    scroller.scrollTo(
      scroller.scrollLeft + (cell.left + cell.right - box.left - box.right) / 2,
      scroller.scrollTop + (cell.top + cell.bottom - box.top - box.bottom) / 2,
    );
  }, [rows.length, current]);

  return (
    <Box title={t('What you have found')}>
      {rows.length === 0 ? (
        <Hint>
          {undoable
            ? t('The findings and their guesses were cleared.')
            : t('Each set-up that you play to its end is noted here.')}
        </Hint>
      ) : (
        <Scroller label={t('Table of findings')} className={styles.scroller}>
          <table data-findings aria-label={t('Findings')} className={styles.table}>
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => {
                const isCurrent = row.given.join() === current;
                // A set-up that is being played again keeps its answer back.
                const open = isCurrent && !visible.answer;
                return (
                  <tr key={row.link} ref={isCurrent ? latest : undefined} aria-current={isCurrent}>
                    {[...row.given, ...row.found.map((cell) => (open ? '?' : cell))].map(
                      (cell, column) => (
                        <td key={column} dir="ltr" translate="no">
                          {shown(cell)}
                        </td>
                      ),
                    )}
                    <td data-right={!open && row.right}>{open ? '–' : guessIn(row)}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </Scroller>
      )}
      {levels.note && rows.length > 0 && <Hint>{levels.note()}</Hint>}
      <Inline>
        {rule && link.display.activity !== 'everyMove' && (
          <RuleButtons key={family} player={player} rule={rule} />
        )}
        {rows.length > 0 && (
          <CopyButton look="bare" iconOnly text={asText}>
            {t('Copy findings')}
          </CopyButton>
        )}
        {(rows.length > 0 || undoable) && (
          <Button look="bare" icon={undoable ? Undo2 : Eraser} onClick={clearOrUndo}>
            {undoable ? t('Undo') : t('Clear findings')}
          </Button>
        )}
      </Inline>
    </Box>
  );
}
