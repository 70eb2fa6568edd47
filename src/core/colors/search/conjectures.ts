import type { SearchRow } from './row';

export interface ConjectureCheck {
  statement: string;
  /** It holds for every number of cards from 1 to this one. */
  holdsUpTo: number;
  /** The fewest cards for which a row refutes it, if one does. */
  failsAt: number | undefined;
}

/** The two conjectures of OEIS A360360. The search assumes neither. */
const CONJECTURES = [
  {
    statement: 'Every cycle length is a power of 2',
    holdsFor: (row: SearchRow) => row.cycleLengths.every(isPowerOfTwo),
  },
  {
    statement: 'The longest cycle is 2^⌊(n−1)/2⌋, for n ≠ 2',
    holdsFor: ({ n, cycle }: SearchRow) => n === 2 || cycle.value === 2 ** Math.floor((n - 1) / 2),
  },
];

export function checkConjectures(rows: readonly SearchRow[]): ConjectureCheck[] {
  const inOrder = rows.toSorted((a, b) => a.n - b.n);
  return CONJECTURES.map(({ statement, holdsFor }) => {
    const confirmed = new Set(rows.filter(holdsFor).map(({ n }) => n));
    let holdsUpTo = 0;
    while (confirmed.has(holdsUpTo + 1)) holdsUpTo++;
    return { statement, holdsUpTo, failsAt: inOrder.find((row) => !holdsFor(row))?.n };
  });
}

function isPowerOfTwo(value: number): boolean {
  return Number.isInteger(Math.log2(value));
}
