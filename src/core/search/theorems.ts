import { longestCycle } from './records';
import type { SearchRow } from './row';

/** The two theorems of docs/cycles.md. The search assumes neither, so its rows test them. */
const THEOREMS = {
  powerOfTwo: (row: SearchRow) =>
    row.cycleLengths.every((each) => Number.isInteger(Math.log2(each))),
  longest: (row: SearchRow) => row.cycle.value === longestCycle(row.n),
};

export type Theorem = keyof typeof THEOREMS;

interface TheoremCheck {
  /** The theorem holds in every row from 1 card up to this many. */
  holdsUpTo: number;
  /** The fewest cards for which a row contradicts it, if one does. */
  failsAt: number | undefined;
}

export function checkTheorem(theorem: Theorem, rows: readonly SearchRow[]): TheoremCheck {
  const holdsFor = THEOREMS[theorem];
  const confirmed = new Set(rows.filter(holdsFor).map(({ n }) => n));
  let holdsUpTo = 0;
  while (confirmed.has(holdsUpTo + 1)) holdsUpTo++;
  const inOrder = rows.toSorted((a, b) => a.n - b.n);
  return { holdsUpTo, failsAt: inOrder.find((row) => !holdsFor(row))?.n };
}
