import { clsx } from 'clsx';
import { type ReactNode, useMemo } from 'react';
import { type CountFrame, type CountRun, playerTitle } from '../../core/counting/run';
import { mod, range } from '../../core/math';
import { grouped } from '../../core/words';
import type { StageProps } from '../../player/panel';
import { Card, CardList } from '../../ui/cards/Card';
import { Arrow, Cue } from '../../ui/cards/marks';
import { LIT, type Paint, SPENT } from '../../ui/cards/palette';
import { alongOval, onOval, type Point } from '../../ui/geometry';
import { inFrontOf, layOutRing, seatsAround, shortName } from './ring';
import styles from './Table.module.css';

interface TableProps extends StageProps<CountRun, CountFrame> {
  /** Set on the table that plays a mistake: who says each number there. */
  faulty?: Int32Array;
}

/** The circle of players, with each number dealt from the middle to its speaker. */
export function Table({
  run,
  frame,
  size,
  stride,
  withheld,
  onPick,
  faulty,
}: TableProps): ReactNode {
  const { setup, travel, speakers } = run;
  const { step } = frame;
  const { players, names } = setup;
  const ring = useMemo(() => layOutRing(setup, size), [setup, size]);
  const { center, slots, seatWidth, seatHeight } = ring;
  const next = withheld || faulty ? undefined : frame.next;

  const seatOf = (number: number): number => (faulty ?? speakers)[number - 1];
  const exists = (seat: number): boolean => seat >= 1 && seat <= players;
  // A faulty speaker sits as near to the right one as the circle allows.
  const placeOf = (number: number): number => {
    const half = Math.floor(players / 2);
    const error = exists(seatOf(number)) ? seatOf(number) - speakers[number - 1] : 0;
    return travel[number - 1] + mod(error + half, players) - half;
  };
  const here = placeOf(Math.max(1, step));
  const at = (oval: Point, place: number): Point => onOval(center, oval, place / slots);
  const seats = seatsAround(players, slots, here);
  const far = at(ring.seats, here + slots / 2);
  const speaker = step > 0 ? seatOf(step) : undefined;
  const offTable = {
    x: size.width - ring.cardWidth / 2 - 0.5 * size.em,
    y: size.height - ring.cardWidth * 0.7 - 2.7 * size.em,
  };

  // Each seat keeps only its latest number.
  const dealt = range(Math.max(1, step - ring.trail + 1), step).filter(
    (number) =>
      number === step ||
      (seats.some(({ seat }) => seat === seatOf(number)) &&
        range(number + 1, step).every((later) => seatOf(later) !== seatOf(number))),
  );
  const flown = stride > 0 ? step : step + 1;
  const card = (number: number, point: Point, scale: number, paint?: Paint): ReactNode => (
    <Card
      key={number}
      id={faulty ? -number : number}
      label={String(number)}
      width={ring.cardWidth}
      pose={{ ...point, scale }}
      paint={paint}
      mark={number > step ? 'pile' : undefined}
      peak={
        number === flown
          ? Math.min(center.y, inFrontOf(ring, placeOf(number), 1).y) - ring.cardWidth * 0.45
          : undefined
      }
    />
  );

  const direction = next?.direction ?? frame.direction;
  const hop = next && step > 0 ? Math.min(Math.abs(travel[step] - here) / slots, 0.97) : 0;
  const gap = Math.min(0.012, hop / 8);

  return (
    <>
      <div
        className={styles.top}
        style={{ left: center.x, top: center.y, width: 2 * ring.seats.x, height: 2 * ring.seats.y }}
      />
      <ol aria-label={faulty ? 'Seats with the mistake' : 'Players'} className={styles.seats}>
        {seats.map(({ seat, place }) => {
          const { x, y } = at(ring.seats, place);
          const name = names.at(seat - 1);
          const label = name === undefined ? seat : shortName(name);
          const skipped = seat === next?.skipped && seat !== speaker;
          return (
            <li
              key={seat}
              aria-current={seat === speaker || undefined}
              title={name && `Seat ${seat}: ${name}`}
              className={clsx(
                styles.seat,
                names.length > 0 && styles.named,
                skipped && styles.skipped,
                seat === next?.seat && styles.next,
              )}
              style={{
                left: x,
                top: y,
                width: seatWidth,
                height: seatHeight,
                fontSize: seatHeight * 0.44,
              }}
            >
              {onPick ? (
                <button type="button" aria-label={name} onClick={() => onPick(seat)}>
                  <span>{label}</span>
                </button>
              ) : (
                <span>{label}</span>
              )}
              {skipped && <i className="unseen">, skipped</i>}
            </li>
          );
        })}
      </ol>
      {players > slots && (
        <p
          className={styles.more}
          style={{ left: far.x, top: far.y }}
        >{`${grouped(players - seats.length)}\nmore`}</p>
      )}
      {speaker !== undefined && !exists(speaker) && (
        <p className={styles.offTable}>
          <strong>{playerTitle(setup, speaker)}</strong> is off the table
        </p>
      )}
      <CardList label={faulty ? 'Numbers with the mistake' : 'Numbers'}>
        {dealt
          .map((number) => {
            const scale = number === step ? 1 : 0.62;
            const point = exists(seatOf(number))
              ? inFrontOf(ring, placeOf(number), scale)
              : offTable;
            return card(number, point, scale, number === step ? LIT : SPENT);
          })
          .concat(frame.next ? card(step + 1, center, 0.85) : [])}
      </CardList>
      {!faulty &&
        [0.25, 0.75].map((side) => (
          <Arrow
            key={side}
            solid
            path={alongOval(center, ring.compass, side - 0.1 * direction, side + 0.1 * direction)}
          />
        ))}
      <Cue step={step}>
        {hop > 0 && (
          <Arrow
            path={alongOval(
              center,
              ring.arrows,
              here / slots + gap * direction,
              here / slots + (hop - gap) * direction,
            )}
          />
        )}
      </Cue>
    </>
  );
}
