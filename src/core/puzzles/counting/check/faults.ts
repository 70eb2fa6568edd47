import { COMMON_FLAWS, type Flaws, hop } from '../mistakes';
import { reverses, type Rules, skips } from '../rules';

/** The rules with another divisor. A rule that is off stays off. */
const divisor = (rules: Rules, rule: 'reverse' | 'skip', change: number): Rules => ({
  ...rules,
  [rule]: rules[rule] && rules[rule] + change,
});

/** Each fault as the parts of a right program that it replaces. */
export const FLAWS = {
  ...COMMON_FLAWS,

  'reverses-late': {
    stride: ({ way, reversing, skipping }) => (reversing ? -way : way) * hop(skipping),
  },
  'moves-first': { start: 2 },

  'reverses-once': { reverses: (rules, number) => number === rules.reverse },
  'skips-once': { skips: (rules, number) => number === rules.skip },
  'reverse-divisor-low': {
    reverses: (rules, number) => reverses(divisor(rules, 'reverse', -1), number),
  },
  'reverse-divisor-high': {
    reverses: (rules, number) => reverses(divisor(rules, 'reverse', 1), number),
  },
  'skip-divisor-low': { skips: (rules, number) => skips(divisor(rules, 'skip', -1), number) },
  'skip-divisor-high': { skips: (rules, number) => skips(divisor(rules, 'skip', 1), number) },
  'test-inverted': { reverses: (rules, number) => rules.reverse > 0 && !reverses(rules, number) },
  'rules-exchanged': { reverses: skips, skips: reverses },
  'tests-seat': {
    reverses: (rules, _number, seat) => reverses(rules, seat),
    skips: (rules, _number, seat) => skips(rules, seat),
  },
  'tests-index': { testOffset: -1 },
  'ignores-digits': {
    reverses: (rules, number) => reverses({ ...rules, digits: false }, number),
    skips: (rules, number) => skips({ ...rules, digits: false }, number),
  },

  'never-turns-back': { steer: (way, reversing) => (reversing ? -1 : way) },
  'never-reverses': { steer: (way) => way },
  'skip-hides-reverse': {
    steer: (way, reversing, skipping) => (reversing && !skipping ? -way : way),
  },

  'skips-for-good': { stride: COMMON_FLAWS['stuck-skip'].stride },
  'skips-clockwise': { stride: ({ way, skipping }) => (skipping ? 2 : way) },
  'skip-adds-one': { stride: ({ way, skipping }) => way + Number(skipping) },
  'skips-two': { stride: ({ way, skipping }) => way * (skipping ? 3 : 1) },
  'skips-before-reversing': {
    stride: ({ way, reversing, skipping }) => (reversing && skipping ? 0 : way * hop(skipping)),
  },
  'never-skips': { stride: ({ way }) => way },

  'never-wraps': { move: COMMON_FLAWS['stuck-skip'].move },
  'no-wrap-below': {
    move: (seat, stride, players) => seat + stride - (seat + stride > players ? players : 0),
  },
  'no-wrap-above': {
    move: (seat, stride, players) => seat + stride + (seat + stride < 1 ? players : 0),
  },
  'exact-wrap': {
    move(seat, stride, players) {
      const next = seat + stride;
      return next === 0 ? players : next === players + 1 ? 1 : next;
    },
  },
  'exact-wrap-by-direction': {
    move(seat, stride, players) {
      const next = seat + stride;
      return next === (stride > 0 ? players + 1 : 0) ? next - Math.sign(stride) * players : next;
    },
  },

  'seats-from-zero': { printOffset: -1 },
  'count-from-zero': { testOffset: -1 },
  'count-from-two': { testOffset: 1 },
  // These change which numbers are said, and no seat.
  'stops-early': {},
  'stops-late': {},
  'number-left-out': {},
} satisfies Record<string, Flaws>;

export type Fault = keyof typeof FLAWS;

export const FAULTS = Object.keys(FLAWS) as Fault[];
