import type { ReactNode } from 'react';
import { grouped } from '../core/words';
import type { Band } from './panel';
import styles from './Timeline.module.css';

interface TimelineProps {
  step: number;
  lastStep: number;
  bands: Band[];
  onSeek: (step: number) => void;
}

/** The scrubber. Its track shows the run's bands if it has any, and else the progress. */
export function Timeline({ step, lastStep, bands, onSeek }: TimelineProps): ReactNode {
  const share = (steps: number): string => `${(100 * steps) / Math.max(1, lastStep)}%`;
  const band = bands.findLast(({ from }) => from <= step);
  return (
    <div className={styles.timeline}>
      <div aria-hidden className={styles.track}>
        {bands.length === 0 && <div style={{ width: share(step) }} />}
        {bands.map(({ label, from, to }) => (
          <div key={label} className={styles.band} style={{ width: share(to - from) }}>
            <span>{label}</span>
          </div>
        ))}
      </div>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${grouped(step)} of ${grouped(lastStep)}${band ? `, ${band.label}` : ''}`}
        min={0}
        max={lastStep}
        value={step}
        onChange={(event) => onSeek(event.target.valueAsNumber)}
      />
    </div>
  );
}
