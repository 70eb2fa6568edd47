import { longestCycle } from './records';
import type { SearchRow } from './row';

/** A statement about cycles. The search assumes none of them, so its rows test them. */
export type Claim = (row: SearchRow) => boolean;

/** The two theorems of docs/cycles.md, for a gap of 1. */
export const powersOfTwo: Claim = (row) =>
  row.cycleLengths.every((length) => Number.isInteger(Math.log2(length)));

export const longestAsProved: Claim = (row) => row.cycle.value === longestCycle(row.n);

/** What has been seen at the other gaps, and not proved. */
export const observation =
  (gap: number): Claim =>
  ({ n, cycleLengths }) =>
    cycleLengths.every((length) =>
      gap === 0 ? length === 1 : length % (gap + 1) === 0 || n % length === 0,
    );

interface ClaimCheck {
  /** The claim holds in every row from 1 card up to this many. */
  holdsUpTo: number;
  /** The fewest cards for which a row contradicts it, if one does. */
  failsAt: number | undefined;
}

/** Checks rows that are in order of cards. */
export function checkClaim(holdsFor: Claim, rows: readonly SearchRow[]): ClaimCheck {
  const confirmed = rows.filter(holdsFor).filter(({ n }, index) => n === index + 1);
  return { holdsUpTo: confirmed.length, failsAt: rows.find((row) => !holdsFor(row))?.n };
}
