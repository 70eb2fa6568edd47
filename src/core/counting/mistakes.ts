import { mod } from '../math';
import { reverses, type Rules, skips } from './rules';

/** Takes the seat that said a number to the seat that says the next one. It may keep state. */
type Turn = (seat: number, number: number) => number;

const hop = (rules: Rules, number: number): number => (skips(rules, number) ? 2 : 1);

const wrap = (rules: Rules, seat: number): number => mod(seat - 1, rules.players) + 1;

/** Tracks the direction as the right program does. Call it once for each number. */
function steering(rules: Rules): (number: number) => number {
  let direction = 1;
  return (number) => (direction *= reverses(rules, number) ? -1 : 1);
}

/** Each faulty program, as the turn that it takes. */
const FAULTY_TURNS = {
  'too-early-and-lost'(rules) {
    const steer = steering(rules);
    return (seat, number) => {
      const start = seat === rules.players + 1 ? 1 : seat === -1 ? rules.players : seat;
      return start + steer(number + 1) * hop(rules, number + 1);
    };
  },
  'stuck-skip'(rules) {
    const steer = steering(rules);
    let stride = 1;
    return (seat, number) => seat + steer(number) * (stride = Math.max(stride, hop(rules, number)));
  },
  'no-seat-zero'(rules) {
    const steer = steering(rules);
    const { players } = rules;
    const wraps = new Map([
      [players + 1, 1],
      [players + 2, 2],
      [-1, players],
      [-2, players - 1],
    ]);
    return (seat, number) => {
      const next = seat + steer(number) * hop(rules, number);
      return wraps.get(next) ?? next;
    };
  },
  'too-early'(rules) {
    const steer = steering(rules);
    return (seat, number) => wrap(rules, seat + steer(number + 1) * hop(rules, number + 1));
  },
  'modulo-zero'(rules) {
    const steer = steering(rules);
    return (seat, number) => mod(seat + steer(number) * hop(rules, number), rules.players);
  },
  'negative-remainder'(rules) {
    const steer = steering(rules);
    return (seat, number) => ((seat - 1 + steer(number) * hop(rules, number)) % rules.players) + 1;
  },
  'forgets-direction': (rules) => (seat, number) =>
    wrap(rules, seat + (reverses(rules, number) ? -1 : 1) * hop(rules, number)),
  'else-if'(rules) {
    const steer = steering(rules);
    return (seat, number) =>
      wrap(rules, seat + steer(number) * (reverses(rules, number) ? 1 : hop(rules, number)));
  },
} satisfies Record<string, (rules: Rules) => Turn>;

export type Mistake = keyof typeof FAULTY_TURNS;

export const MISTAKES = Object.keys(FAULTY_TURNS) as Mistake[];

/** The seats that a faulty program prints. Some may not exist, such as 0 or −1. */
export function playMistake(rules: Rules, mistake: Mistake): Int32Array {
  const turn: Turn = FAULTY_TURNS[mistake](rules);
  const speakers = new Int32Array(rules.to);
  speakers[0] = mistake === 'modulo-zero' ? 1 % rules.players : 1;
  for (let number = 1; number < rules.to; number++)
    speakers[number] = turn(speakers[number - 1], number);
  return speakers;
}

/** The first number that two lists give to different seats, as far as both go. */
export function firstWrong(right: ArrayLike<number>, other: ArrayLike<number>): number | undefined {
  const length = Math.min(right.length, other.length);
  for (let index = 0; index < length; index++) if (right[index] !== other[index]) return index + 1;
  return undefined;
}
