import { mod } from '../../math';
import { reverses, type Rules, skips } from './rules';

/** What a program knows when it passes the turn on. */
export interface Turn {
  /** The direction, after any reversal. */
  way: number;
  reversing: boolean;
  skipping: boolean;
  /** Whether any number so far has skipped. */
  skipped: boolean;
}

/** A counting program, split into the parts that a learner can get wrong. Seats count from 1. */
interface ProgramParts {
  start: number;
  /** The rules test the number just said plus this: 1 applies them a turn early. */
  testOffset: number;
  reverses: (rules: Rules, number: number, seat: number) => boolean;
  skips: (rules: Rules, number: number, seat: number) => boolean;
  steer: (way: number, reversing: boolean, skipping: boolean) => number;
  stride: (turn: Turn) => number;
  move: (seat: number, stride: number, players: number) => number;
  /** Added to a seat when it is printed: −1 prints seats from 0. */
  printOffset: number;
}

/** The parts that a faulty program does differently from a right one. */
export type Flaws = Partial<ProgramParts>;

export const hop = (skipping: boolean): number => (skipping ? 2 : 1);

const RIGHT: ProgramParts = {
  start: 1,
  testOffset: 0,
  reverses,
  skips,
  steer: (way, reversing) => (reversing ? -way : way),
  stride: ({ way, skipping }) => way * hop(skipping),
  move: (seat, stride, players) => mod(seat - 1 + stride, players) + 1,
  printOffset: 0,
};

/** The mistakes that a link can name. */
export const COMMON_FLAWS = {
  'skip-across-join': {
    move(seat, stride, players) {
      const next = seat + stride;
      return next < 1 ? players : next > players ? 1 : next;
    },
  },
  'too-early-and-lost': {
    testOffset: 1,
    move: (seat, stride, players) =>
      (seat === players + 1 ? 1 : seat === -1 ? players : seat) + stride,
  },
  'stuck-skip': {
    stride: ({ way, skipped }) => way * hop(skipped),
    move: (seat, stride) => seat + stride,
  },
  'no-seat-zero': {
    move(seat, stride, players) {
      const next = seat + stride;
      if (next === -1 || next === -2) return players + next + 1;
      return next === players + 1 || next === players + 2 ? next - players : next;
    },
  },
  'too-early': { testOffset: 1 },
  'modulo-zero': { move: (seat, stride, players) => mod(seat + stride, players) },
  'negative-remainder': { move: (seat, stride, players) => ((seat - 1 + stride) % players) + 1 },
  'forgets-direction': { steer: (_way, reversing) => (reversing ? -1 : 1) },
  'else-if': { stride: ({ way, reversing, skipping }) => way * hop(skipping && !reversing) },
} satisfies Record<string, Flaws>;

export type Mistake = keyof typeof COMMON_FLAWS;

export const MISTAKES = Object.keys(COMMON_FLAWS) as Mistake[];

/** Starts a program. Each call gives the next seat that it prints, which may not exist. */
export function startProgram(rules: Rules, flaws: Flaws): () => number {
  const program = { ...RIGHT, ...flaws };
  let [number, way, skipped] = [0, 1, false];
  let seat = program.move(program.start, 0, rules.players);
  return () => {
    const speaker = seat;
    const tested = ++number + program.testOffset;
    const reversing = program.reverses(rules, tested, seat);
    const skipping = program.skips(rules, tested, seat);
    way = program.steer(way, reversing, skipping);
    skipped ||= skipping;
    seat = program.move(seat, program.stride({ way, reversing, skipping, skipped }), rules.players);
    return speaker + program.printOffset;
  };
}

export const playProgram = (rules: Rules, flaws: Flaws): Int32Array =>
  new Int32Array(rules.to).map(startProgram(rules, flaws));

export const playMistake = (rules: Rules, mistake: Mistake): Int32Array =>
  playProgram(rules, COMMON_FLAWS[mistake]);

/** The first number that two lists give to different seats, as far as both go. */
export function firstWrong(right: ArrayLike<number>, other: ArrayLike<number>): number | undefined {
  const length = Math.min(right.length, other.length);
  for (let index = 0; index < length; index++) if (right[index] !== other[index]) return index + 1;
  return undefined;
}
