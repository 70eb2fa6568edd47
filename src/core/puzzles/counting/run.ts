import { mod } from '../../math';
import { t } from '../../messages/t';
import type { Frame, Run } from '../puzzle';
import { type Mistake, playMistake } from './mistakes';
import type { PrintedSeats } from './printed';
import { type Direction, reverses, type Rules, skips } from './rules';

export type CountSetup = Rules & {
  names: readonly string[];
  mistake: Mistake | 'none';
  printed: PrintedSeats;
};

export interface CountRun extends Run<CountSetup> {
  /** `speakers[i]` says the number i + 1. Seats count from 1. */
  speakers: Int32Array;
  /**
   * The same seats from 0, without wrapping, so −1 is the last seat. Its changes show the
   * direction.
   */
  travel: Int32Array;
  mistakeSpeakers?: Int32Array;
}

/** How the turn passes from one speaker to the next. */
export interface Pass {
  seat: number;
  direction: Direction;
  reversed: boolean;
  skipped?: number;
}

export interface CountFrame extends Frame {
  /** Who said the number `step`, and the way in which the turn reached them. */
  speaker?: number;
  direction: Direction;
  next?: Pass;
}

export const seatAt = (players: number, travel: number): number => mod(travel, players) + 1;

export function solve(setup: CountSetup): CountRun {
  const travel = new Int32Array(setup.to);
  for (let number = 1, direction = 1; number < setup.to; number++) {
    if (reverses(setup, number)) direction = -direction;
    travel[number] = travel[number - 1] + direction * (skips(setup, number) ? 2 : 1);
  }
  return {
    setup,
    lastStep: setup.to,
    travel,
    speakers: travel.map((distance) => seatAt(setup.players, distance)),
    mistakeSpeakers: setup.mistake === 'none' ? undefined : playMistake(setup, setup.mistake),
  };
}

export function frameAt({ setup, speakers, travel, lastStep }: CountRun, step: number): CountFrame {
  const directionTo = (number: number): Direction =>
    number > 1 && travel[number - 1] < travel[number - 2] ? -1 : 1;
  const direction = directionTo(step);
  const onward = directionTo(step + 1);
  const next: Pass = {
    seat: speakers[step],
    direction: onward,
    reversed: onward !== direction,
    skipped:
      step > 0 && skips(setup, step) ? seatAt(setup.players, travel[step - 1] + onward) : undefined,
  };
  return {
    step,
    speaker: step > 0 ? speakers[step - 1] : undefined,
    direction,
    next: step < lastStep ? next : undefined,
  };
}

/** With a true minus sign, since a faulty program can name any seat. */
export const seatText = (seat: number): string => String(seat).replace('-', '−');

/** A player as a phrase that stands alone, after a colon or in parentheses. */
export const playerName = ({ names }: CountSetup, seat: number): string =>
  // Translators: stands alone, as in “Your guess: player 4”.
  names[seat - 1] ?? t('player {seat}', { seat: seatText(seat) });

/** A player as a heading. */
export const playerTitle = ({ names }: CountSetup, seat: number): string =>
  names[seat - 1] ?? t('Player {seat}', { seat: seatText(seat) });

/** The sentence “Player 4 says 7.” */
export function playerSays({ names }: CountSetup, seat: number, number: number): string {
  const name = names[seat - 1];
  return name
    ? t('{name} says {number}.', { name, number })
    : t('Player {seat} says {number}.', { seat: seatText(seat), number });
}
