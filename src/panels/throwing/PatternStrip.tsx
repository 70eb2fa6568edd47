import type { ReactNode } from 'react';
import { clamp } from '../../core/math';
import { formatStroke, type Pattern } from '../../core/throwing/pattern';
import type { ThrowFrame } from '../../core/throwing/run';
import { grouped } from '../../core/words';
import { Strip } from '../../ui/cards/marks';
import styles from './PatternStrip.module.css';

const MOST_SHOWN = 5;

/** The pattern with its active letter marked, and the round. */
export function PatternStrip({
  pattern,
  frame: { made, next },
}: {
  pattern: Pattern;
  frame: ThrowFrame;
}): ReactNode {
  const first = clamp((next?.stroke ?? 0) - 1, 0, Math.max(0, pattern.length - MOST_SHOWN));
  const count = next ? pattern[next.stroke].count : 1;
  const round = (next ?? made)?.round;
  return (
    <Strip>
      <p className={styles.pattern}>
        <span className="unseen">Pattern: </span>
        {first > 0 && '…'}
        {pattern.slice(first, first + MOST_SHOWN).map((stroke, index) => {
          const Letter = first + index === next?.stroke ? 'mark' : 'kbd';
          return <Letter key={first + index}>{formatStroke(stroke)}</Letter>;
        })}
        {first + MOST_SHOWN < pattern.length && '…'}
        {next && count > 1 && <span>{` ${grouped(next.done + 1)} of ${grouped(count)}`}</span>}
      </p>
      {round && <p>Round {grouped(round)}</p>}
    </Strip>
  );
}
