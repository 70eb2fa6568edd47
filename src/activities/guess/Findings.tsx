import { Check } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Cell } from '../../core/csv';
import { t } from '../../core/messages/t';
import { grouped, inOrder } from '../../core/words';
import type { Player } from '../../player/usePlayer';
import { Scroller } from '../../ui/layout';
import { type Column, isSame, linkToPlace } from './findings';
import styles from './Findings.module.css';

/** Past 2^53 a number is no longer exact, so it is not written as if it were. */
const shown = (cell: Cell): string =>
  typeof cell === 'string'
    ? inOrder(cell.split(','), ',')
    : cell > Number.MAX_SAFE_INTEGER
      ? cell.toExponential(2)
      : grouped(cell);

/** Scrolls the row just enough to show the cells of a kind, clear of the headings. */
function reveal(table: HTMLTableElement | null, selector: string): void {
  const scroller = table?.parentElement;
  if (!scroller) return;
  const box = scroller.getBoundingClientRect();
  const margin = table.querySelector('th')?.offsetWidth ?? 0;
  for (const cell of table.querySelectorAll(selector)) {
    const { left, right } = cell.getBoundingClientRect();
    scroller.scrollLeft +=
      Math.max(0, right + margin - box.right) + Math.min(0, left - margin - box.left);
  }
}

function Card({ column, onChoose }: { column: Column; onChoose: () => void }): ReactNode {
  const { finding, place, isCurrent, given } = column;
  if (finding)
    return <span className={styles.card}>{shown(finding.found[finding.found.length - 1])}</span>;
  if (isCurrent || !place) return <span className={styles.asked}>?</span>;
  // Translators: names an empty place by its set-up, such as 6 cards or a deck.
  const name = place.goal
    ? t('Challenge')
    : t('Try {setup}', { setup: given.map(shown).join(', ') });
  return <button type="button" className={styles.empty} aria-label={name} onClick={onChoose} />;
}

interface FindingsProps {
  player: Player;
  columns: Column[];
  /** The columns that a hint speaks of. */
  lit: Cell[][];
}

/** Each set-up over its answer, as a row of cards. An empty place leads to its set-up. */
export function Findings({ player, columns: all, lit }: FindingsProps): ReactNode {
  const { host, link, run, visible } = player;
  const { given, found } = link.page.levels.headings(run.setup);
  const headings = [...given, ...found];
  // A set-up that is being dealt again keeps its answer back.
  const columns = all.map((one) =>
    one.isCurrent && !visible.answer ? { ...one, finding: undefined } : one,
  );

  const table = useRef<HTMLTableElement>(null);
  const litKey = lit.join(' ');
  useEffect(() => reveal(table.current, '[aria-current=true]'), [run]);
  useEffect(() => reveal(table.current, '[data-lit=true]'), [litKey]);

  return (
    <Scroller label={t('What you have found')} className={styles.scroller}>
      <table ref={table} aria-label={t('Findings')} className={styles.table}>
        <tbody>
          {headings.map((heading, row) => (
            <tr key={heading}>
              <th scope="row">{heading}</th>
              {columns.map((column) => {
                const { given: cells, finding, place, isCurrent } = column;
                const cell = [...cells, ...(finding?.found ?? [])].at(row) ?? '';
                return (
                  <td
                    key={place?.goal ?? cells.join()}
                    translate="no"
                    aria-current={isCurrent}
                    data-lit={lit.some((one) => isSame(one, cells))}
                  >
                    {row < headings.length - 1 ? (
                      <bdi className={typeof cell === 'string' ? styles.deck : undefined}>
                        {shown(cell)}
                      </bdi>
                    ) : (
                      <Card
                        column={column}
                        onChoose={() => place && host.open(linkToPlace(link, place))}
                      />
                    )}
                    {/* Translators: marks a guess that was correct. */}
                    {row === given.length && finding?.right && <Check aria-label={t('Right!')} />}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
