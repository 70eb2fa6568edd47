import { Film } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { parseWhole } from '../../core/input/number';
import { range } from '../../core/math';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Alert, Hint, Stack } from '../../ui/layout';
import { saveFile } from '../../ui/transfer';
import styles from './SaveClip.module.css';
import type { Source } from './source';

const MOST_STEPS = 100;

/** How many steps a clip starts out with, unless the whole run is hardly longer. */
const USUAL_STEPS = 20;

export function SaveClip({ source }: { source: Source }): ReactNode {
  const { name, step, lastShown, hidden, stillAt } = source;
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
        (at) => stillAt(at, true),
        setProgress,
        signal,
      );
      saveFile(`${name}-steps-${first}-to-${last}.gif`, clip);
    } catch (error) {
      if (!signal.aborted) setFailure(error instanceof Error ? error.message : String(error));
    }
    setJob((now) => (now === started ? undefined : now));
  }

  const ready = lastShown > 0 && from.ok && to?.ok && !job;
  return (
    <Stack>
      <div className={styles.clip}>
        <Button
          icon={Film}
          aria-disabled={!ready}
          onClick={() => ready && void save(from.value, to.value)}
        >
          Save clip
        </Button>
        {job ? (
          <>
            <Button onClick={() => setJob(undefined)}>Cancel</Button>
            <progress aria-label="Clip progress" value={progress} />
          </>
        ) : (
          <Hint>A looping GIF of up to {MOST_STEPS} steps.</Hint>
        )}
      </div>
      {lastShown > 0 && (
        <div className={styles.range}>
          <Field
            label="From step"
            numeric
            value={fromText}
            onChange={setFromText}
            error={from.ok ? undefined : from.error}
          />
          <Field
            label="To step"
            numeric
            value={toText}
            onChange={setToText}
            error={to?.ok === false ? to.error : undefined}
          />
        </div>
      )}
      {hidden && <Hint>While the answer is hidden, it can hold only the steps played so far.</Hint>}
      {failure && <Alert>The clip could not be made. {failure}</Alert>}
    </Stack>
  );
}
