import { type ReactNode, useMemo } from 'react';
import { type CountFrame, type CountRun, playerTitle } from '../../core/counting/run';
import type { StageProps } from '../../player/panel';
import { Arrow, Cue } from '../../ui/cards/marks';
import { alongOval } from '../../ui/geometry';
import { DealtNumbers } from './DealtNumbers';
import { layOutRing } from './ring';
import { Seats } from './Seats';
import { speakerOf } from './speaker';
import styles from './Table.module.css';

interface TableProps extends StageProps<CountRun, CountFrame> {
  /** Whether this table plays the run's mistake instead of the right game. */
  faulty?: boolean;
}

/** The circle of players, with each number dealt from the middle to its speaker. */
export function Table({
  run,
  frame,
  size,
  stride,
  withheld,
  onPick,
  faulty = false,
}: TableProps): ReactNode {
  const { setup } = run;
  const { step } = frame;
  const ring = useMemo(() => layOutRing(setup, size), [setup, size]);
  const { center, slots } = ring;
  const next = withheld || faulty ? undefined : frame.next;
  const speaker = speakerOf(run, Math.max(1, step), faulty);

  // In turns of the circle. A hop all the way round stops short, since a full arc draws nothing.
  const direction = next?.direction ?? frame.direction;
  const hop =
    next && step > 0 ? Math.min(Math.abs(run.travel[step] - speaker.place) / slots, 0.97) : 0;
  const gap = Math.min(0.012, hop / 8);
  const [from, to] = [gap, hop - gap].map((turn) => speaker.place / slots + turn * direction);

  return (
    <>
      <div
        className={styles.top}
        style={{ left: center.x, top: center.y, width: 2 * ring.seats.x, height: 2 * ring.seats.y }}
      />
      <Seats
        label={faulty ? 'Seats with the mistake' : 'Players'}
        around={speaker.place}
        speaker={step > 0 ? speaker.seat : undefined}
        {...{ setup, ring, next, onPick }}
      />
      {step > 0 && !speaker.exists && (
        <p className={styles.offTable}>
          <strong>{playerTitle(setup, speaker.seat)}</strong> is off the table
        </p>
      )}
      <DealtNumbers {...{ run, step, stride, ring, size, faulty }} />
      {!faulty &&
        [0.25, 0.75].map((side) => (
          <Arrow
            key={side}
            solid
            path={alongOval(center, ring.compass, side - 0.1 * direction, side + 0.1 * direction)}
          />
        ))}
      <Cue step={step}>{hop > 0 && <Arrow path={alongOval(center, ring.arrows, from, to)} />}</Cue>
    </>
  );
}
