import { type ReactNode, useState } from 'react';
import { t } from '../../core/messages/t';
import { grouped } from '../../core/words';
import type { Band } from '../panel';
import styles from './Timeline.module.css';

interface TimelineProps {
  step: number;
  /** Undefined while the length of the run is hidden. */
  lastStep?: number;
  bands: Band[];
  onSeek: (step: number) => void;
}

/** A place on the timeline, for a screen reader. */
function spoken(step: number, lastStep?: number, band?: string): string {
  if (lastStep === undefined) return grouped(step);
  // Translators: a step, as in “3 of 12”.
  if (!band) return t('{step, number} of {lastStep, number}', { step, lastStep });
  // Translators: the band is a stretch of the timeline, as in “3 of 12, cycle”.
  return t('{step, number} of {lastStep, number}, {band}', { step, lastStep, band });
}

/** The scrubber. Its track shows the run's bands if it has any, and else the progress. */
export function Timeline({ step, lastStep, bands, onSeek }: TimelineProps): ReactNode {
  // While the run's length is hidden, the track ends at 10, then 100, and so on.
  const [horizon, setHorizon] = useState(10);
  if (lastStep === undefined && step > horizon) setHorizon(horizon * 10);
  if (step === 0 && lastStep !== undefined && horizon > 10) setHorizon(10);
  const max = lastStep ?? horizon;

  const share = (steps: number): string => `${(100 * steps) / Math.max(1, max)}%`;
  const band = bands.findLast(({ from }) => from <= step);
  return (
    <div dir="ltr" className={styles.timeline}>
      <div aria-hidden className={styles.track} data-endless={lastStep === undefined}>
        {bands.length === 0 && <div style={{ width: share(step) }} />}
        {bands.map(({ label, from, to }) => (
          <div key={label} className={styles.band} style={{ width: share(to - from) }}>
            <span dir="auto">{label}</span>
          </div>
        ))}
      </div>
      <input
        type="range"
        aria-label={t('Step')}
        aria-valuetext={spoken(step, lastStep, band?.label)}
        min={0}
        max={max}
        value={step}
        onChange={(event) => onSeek(event.target.valueAsNumber)}
      />
    </div>
  );
}
