import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { parseWhole } from '../../core/input/number';
import { range } from '../../core/math';
import { t } from '../../core/messages/t';
import { sentences } from '../../core/words';
import type { Snapshot } from '../../player/snapshot';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Alert, Hint } from '../../ui/layout';
import { saveFile } from '../../ui/transfer';
import styles from './SaveClip.module.css';
import { fileName, stillAt } from './still';

const MOST_STEPS = 100;

/** How many steps a clip starts out with, unless the whole run is hardly longer. */
const USUAL_STEPS = 20;

export function SaveClip({ snapshot }: { snapshot: Snapshot }): ReactNode {
  const { step, visible } = snapshot;
  const lastShown = visible.lastStep;
  const start =
    step < lastShown && lastShown > USUAL_STEPS ? step : Math.max(0, lastShown - USUAL_STEPS);
  const [fromText, setFromText] = useState(String(start));
  const [toText, setToText] = useState(String(Math.min(lastShown, start + USUAL_STEPS)));
  const from = parseWhole(fromText, 0, lastShown - 1);
  const to = from.ok
    ? parseWhole(toText, from.value + 1, Math.min(lastShown, from.value + MOST_STEPS))
    : undefined;

  const [job, setJob] = useState<AbortController>();
  const [progress, setProgress] = useState(0);
  const [failure, setFailure] = useState<string>();
  useEffect(() => () => job?.abort(), [job]);

  async function save(first: number, last: number): Promise<void> {
    const started = new AbortController();
    const { signal } = started;
    setJob(started);
    setProgress(0);
    setFailure(undefined);
    try {
      const { makeClip } = await import('./make');
      const clip = await makeClip(
        range(first, last),
        (at) => stillAt(snapshot, at),
        setProgress,
        signal,
      );
      saveFile(`${fileName(snapshot)}-steps-${first}-to-${last}.gif`, clip);
    } catch (error) {
      if (!signal.aborted) setFailure(error instanceof Error ? error.message : String(error));
    }
    setJob((now) => (now === started ? undefined : now));
  }

  const ready = lastShown > 0 && from.ok && to?.ok && !job;
  return (
    <>
      {lastShown > 0 && (
        <div className={styles.range}>
          <Field
            label={t('From step')}
            numeric
            value={fromText}
            onChange={setFromText}
            error={from.ok ? undefined : from.error}
          />
          <Field
            label={t('To step')}
            numeric
            value={toText}
            onChange={setToText}
            error={to?.ok === false ? to.error : undefined}
          />
        </div>
      )}
      {!visible.answer && (
        <Hint>{t('While the answer is hidden, a clip has only the steps played so far.')}</Hint>
      )}
      <div className={styles.clip}>
        <Button
          look="solid"
          icon={Download}
          aria-disabled={!ready}
          onClick={() => ready && void save(from.value, to.value)}
        >
          {t('Save')}
        </Button>
        {job ? (
          <>
            <Button onClick={() => setJob(undefined)}>{t('Cancel')}</Button>
            <progress aria-label={t('Clip progress')} value={progress} />
          </>
        ) : (
          <Hint>
            {t(
              'A looping GIF of the stage, of up to {most, plural, one {# step} other {# steps}}.',
              { most: MOST_STEPS },
            )}
          </Hint>
        )}
      </div>
      {failure && <Alert>{sentences(t('The clip could not be made.'), failure)}</Alert>}
    </>
  );
}
