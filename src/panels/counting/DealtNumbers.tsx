import type { ReactNode } from 'react';
import type { CountRun } from '../../core/counting/run';
import { range } from '../../core/math';
import { Card, CardList } from '../../ui/cards/Card';
import type { Pose } from '../../ui/cards/flight';
import { LIT, SPENT } from '../../ui/cards/palette';
import type { Size } from '../../ui/useSize';
import { inFrontOf, type Ring, seatsAround } from './ring';
import { speakerOf } from './speaker';

interface DealtNumbersProps {
  run: CountRun;
  step: number;
  stride: number;
  ring: Ring;
  size: Size;
  faulty: boolean;
}

/** The last few numbers, each in front of its speaker, and the next one on the pile in the middle. */
export function DealtNumbers({
  run,
  step,
  stride,
  ring,
  size,
  faulty,
}: DealtNumbersProps): ReactNode {
  const { center, cardWidth } = ring;
  const seatOf = (number: number): number => speakerOf(run, number, faulty).seat;
  const placeOf = (number: number): number => speakerOf(run, number, faulty).place;
  const inSight = seatsAround(run.setup.players, ring.slots, placeOf(Math.max(1, step))).map(
    ({ seat }) => seat,
  );

  // A seat keeps only its latest number.
  const stays = (number: number): boolean =>
    inSight.includes(seatOf(number)) &&
    range(number + 1, step).every((later) => seatOf(later) !== seatOf(number));
  const numbers = range(
    Math.max(1, step - ring.trail + 1),
    Math.min(step + 1, run.lastStep),
  ).filter((number) => number >= step || stays(number));

  function poseOf(number: number): Pose {
    if (number > step) return { ...center, scale: 0.85 };
    if (!speakerOf(run, number, faulty).exists) {
      return {
        x: size.width - cardWidth / 2 - 0.5 * size.em,
        y: size.height - cardWidth * 0.7 - 2.7 * size.em,
      };
    }
    const scale = number === step ? 1 : 0.62;
    return { ...inFrontOf(ring, placeOf(number), scale), scale };
  }

  const flown = stride > 0 ? step : step + 1;
  const peakOf = (number: number): number =>
    Math.min(center.y, inFrontOf(ring, placeOf(number), 1).y) - cardWidth * 0.45;

  return (
    <CardList label={faulty ? 'Numbers with the mistake' : 'Numbers'}>
      {numbers.map((number) => (
        <Card
          key={number}
          id={faulty ? -number : number}
          label={String(number)}
          width={cardWidth}
          pose={poseOf(number)}
          peak={number === flown ? peakOf(number) : undefined}
          paint={number < step ? SPENT : number === step ? LIT : undefined}
          mark={number > step ? 'pile' : undefined}
        />
      ))}
    </CardList>
  );
}
