import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { CountSetup, Pass } from '../../core/counting/run';
import { grouped } from '../../core/words';
import { onOval } from '../../ui/geometry';
import { type Ring, seatsAround, shortName } from './ring';
import styles from './Table.module.css';

interface SeatsProps {
  label: string;
  setup: CountSetup;
  ring: Ring;
  /** The place that a large circle is centered on. */
  around: number;
  speaker?: number;
  next?: Pass;
  onPick?: (seat: number) => void;
}

export function Seats({
  label,
  setup: { players, names },
  ring,
  around,
  speaker,
  next,
  onPick,
}: SeatsProps): ReactNode {
  const { slots, seatWidth: width, seatHeight: height } = ring;
  const shown = seatsAround(players, slots, around);

  function spot(place: number): { left: number; top: number } {
    const { x, y } = onOval(ring.center, ring.seats, place / slots);
    return { left: x, top: y };
  }

  return (
    <>
      <ol aria-label={label} className={styles.seats}>
        {shown.map(({ seat, place }) => {
          const name = names.at(seat - 1);
          const text = <span>{name ? shortName(name) : seat}</span>;
          const skipped = seat === next?.skipped && seat !== speaker;
          return (
            <li
              key={seat}
              aria-current={seat === speaker || undefined}
              title={name && `Seat ${seat}: ${name}`}
              className={clsx(
                styles.seat,
                name && styles.named,
                skipped && styles.skipped,
                seat === next?.seat && styles.next,
              )}
              style={{ ...spot(place), width, height, fontSize: height * 0.44 }}
            >
              {onPick ? (
                <button type="button" aria-label={name} onClick={() => onPick(seat)}>
                  {text}
                </button>
              ) : (
                text
              )}
              {skipped && <i className="unseen">, skipped</i>}
            </li>
          );
        })}
      </ol>
      {players > slots && (
        <p className={styles.more} style={spot(around + slots / 2)}>
          {`${grouped(players - shown.length)}\nmore`}
        </p>
      )}
    </>
  );
}
