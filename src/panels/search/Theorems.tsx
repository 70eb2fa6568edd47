import type { ReactNode } from 'react';
import type { SearchRow } from '../../core/colors/search/row';
import { checkTheorem, type Theorem } from '../../core/colors/search/theorems';
import { plural } from '../../core/words';
import { Box, Hint } from '../../ui/layout';

function Check({ theorem, rows }: { theorem: Theorem; rows: SearchRow[] }): ReactNode {
  const { holdsUpTo, failsAt } = checkTheorem(theorem, rows);
  if (failsAt) return <strong>The row of {plural(failsAt, 'card')} contradicts it.</strong>;
  return holdsUpTo > 0 && <strong>The search agrees up to {plural(holdsUpTo, 'card')}.</strong>;
}

/** The rows must be this device's, or the check would only repeat a claim. */
export const Theorems = ({ rows }: { rows: SearchRow[] }): ReactNode => (
  <Box title="Two results, proved here">
    <p>
      Every cycle length is a power of 2. <Check theorem="powerOfTwo" rows={rows} />
    </p>
    <p>
      The longest cycle is 2<sup>⌊(n−1)/2⌋</sup>, unless n is&nbsp;2.{' '}
      <Check theorem="longest" rows={rows} />
    </p>
    <Hint>
      The OEIS has both as conjectures. <a href="#/lesson?id=cycles">See the proof</a>, which is
      this project’s own and not peer reviewed. The search assumes neither.
    </Hint>
  </Box>
);
