import { ChevronLeft, ChevronRight, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '../../core/messages/t';
import type { Puzzle } from '../../core/puzzles/puzzle';
import { CSV_STEP_LIMIT, stepsAsCsv, stepTable } from '../../core/puzzles/table';
import { grouped, sentences } from '../../core/words';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Alert, Hint, Inline, Scroller, Stack } from '../../ui/layout';
import { useLocalized, useMessage } from '../../ui/locale';
import { saveFile } from '../../ui/transfer';
import { inWorker } from '../../worker/solver';
import type { ViewProps } from '../panel';
import styles from './StepList.module.css';

const PAGE = 10;

/** From here up, a step's number takes much of a phone's width. */
const LONG = 1e7;

/** A list of names, which needs a phone's whole width. */
const WORDY = /\p{L}{4}\p{Cf}*[,;]/u;

/** The steps as a table, a page at a time. The page follows the step until it is turned by hand. */
export function StepList({
  puzzle,
  run,
  frame: { step },
  seek,
  visible,
  saves,
}: ViewProps & { puzzle: Puzzle }): ReactNode {
  // While the answer is hidden, the list fills in as the steps are played.
  const known = visible.lastStep;
  const [turned, setTurned] = useState<{ run: unknown; step: number; first: number }>();
  const [failure, setFailure] = useMessage();
  const first =
    turned?.run === run && turned.step === step
      ? turned.first
      : Math.floor(Math.max(0, step - 1) / PAGE) * PAGE + 1;
  const last = Math.min(first + PAGE - 1, known);
  const { columns, rows } = useLocalized(
    () => stepTable(puzzle, run, [first, last]),
    [puzzle, run, first, last],
  );
  const note = useLocalized(() => puzzle.table.tableFor(run, 'file').note, [puzzle, run]);
  const turnTo = (to: number) => (): void => {
    if (to >= 1 && to <= known) setTurned({ run, step, first: to });
  };

  async function csv(): Promise<string> {
    setFailure(undefined);
    if (run.lastStep <= 1_000) return stepsAsCsv(puzzle, run);
    return inWorker((worker) => worker.listSteps(puzzle.id, run.setup)).catch((error: Error) => {
      setFailure(sentences(t('The list could not be made.'), error.message));
      return '';
    });
  }

  async function save(): Promise<void> {
    const text = await csv();
    // Without the byte order mark, Excel misreads accented names.
    if (text) saveFile(`deckstep-${puzzle.id}.csv`, `\uFEFF${text}`, 'text/csv');
  }

  if (known === 0) return <Hint>{t('The steps show here as they are played.')}</Hint>;
  // Translators: the steps on this page of the list, as in “11 to 20 of 35”.
  const shown = t('{first, number} to {last, number} of {known, number}', { first, last, known });
  return (
    <Stack>
      <Scroller label={t('List of steps')}>
        <table
          aria-label={t('Steps')}
          className={styles.table}
          data-long={last >= LONG}
          data-wordy={rows.some((cells) => WORDY.test(String(cells.at(-1))))}
        >
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([, ...cells], index) => (
              <tr key={index} aria-current={first + index === step && 'step'}>
                <td>
                  <button
                    type="button"
                    aria-label={t('Go to step {step}', { step: first + index })}
                    onClick={() => seek(first + index)}
                  >
                    {grouped(first + index)}
                  </button>
                </td>
                {cells.map((cell, column) => (
                  <td key={column}>
                    <bdi>{cell}</bdi>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <Inline className={styles.foot} data-controls>
        <Inline>
          <Button
            icon={ChevronLeft}
            className="mirrored"
            iconOnly
            aria-disabled={first === 1}
            onClick={turnTo(first - PAGE)}
          >
            {t('Previous page')}
          </Button>
          <Button
            icon={ChevronRight}
            className="mirrored"
            iconOnly
            aria-disabled={last === known}
            onClick={turnTo(first + PAGE)}
          >
            {t('Next page')}
          </Button>
          <Hint>{shown}</Hint>
        </Inline>
        {visible.answer && (
          <Inline>
            <CopyButton text={csv}>{t('Copy list')}</CopyButton>
            {saves && (
              <Button icon={Download} onClick={() => void save()}>
                {t('Save as CSV')}
              </Button>
            )}
          </Inline>
        )}
      </Inline>
      {known > CSV_STEP_LIMIT && (
        <Hint>
          {t('A copy or a file holds the first {limit, plural, one {# step} other {# steps}}.', {
            limit: CSV_STEP_LIMIT,
          })}
        </Hint>
      )}
      {note && visible.answer && <Hint>{note}</Hint>}
      {failure && <Alert>{failure}</Alert>}
    </Stack>
  );
}
