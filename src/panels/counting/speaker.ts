import { mod } from '../../core/math';
import type { CountRun } from '../../core/puzzles/counting/run';

export interface Speaker {
  seat: number;
  /** A faulty program can name a seat that the table does not have, or none, which is NaN. */
  exists: boolean;
  /** The seat's unwrapped place round the table. */
  place: number;
}

/** Who says a number. A wrong seat's `place` is the one nearest to the right speaker's. */
export function speakerOf(
  { setup: { players, printed }, speakers, mistakeSpeakers, travel }: CountRun,
  number: number,
  faulty: boolean,
): Speaker {
  const seat =
    faulty && printed.seats.length > 0
      ? (printed.seats[number - printed.first] ?? NaN)
      : ((faulty && mistakeSpeakers) || speakers)[number - 1];
  const exists = seat >= 1 && seat <= players;
  const error = exists ? seat - speakers[number - 1] : 0;
  const half = Math.floor(players / 2);
  return { seat, exists, place: travel[number - 1] + mod(error + half, players) - half };
}
