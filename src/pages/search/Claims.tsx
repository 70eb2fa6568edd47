import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import {
  checkClaim,
  type Claim,
  longestAsProved,
  observation,
  powersOfTwo,
} from '../../core/search/claims';
import type { SearchRow } from '../../core/search/row';
import { sentences } from '../../core/words';
import { PageLink } from '../../player/PageLink';
import { Box, Hint } from '../../ui/layout';
import { rich } from '../../ui/rich';
import { math, sup } from './messageTags';

function Checked(props: { claim: Claim; rows: SearchRow[]; children: ReactNode }): ReactNode {
  const { holdsUpTo, failsAt } = checkClaim(props.claim, props.rows);
  const verdict = failsAt
    ? t('The row of {n, plural, one {# card} other {# cards}} contradicts it.', { n: failsAt })
    : t('The search agrees up to {n, plural, one {# card} other {# cards}}.', { n: holdsUpTo });
  return (
    <div>
      <p>{props.children}</p>
      {(failsAt ?? holdsUpTo) > 0 && <strong>{verdict}</strong>}
    </div>
  );
}

const link = (text: ReactNode): ReactNode => <PageLink href="#/lesson?id=cycles">{text}</PageLink>;

/** Checks the theorems against `rows`, which must have been searched on this device. */
export const Theorems = ({ rows }: { rows: SearchRow[] }): ReactNode => (
  <Box title={t('Two results, proved here')}>
    <Checked claim={powersOfTwo} rows={rows}>
      {t('Every cycle length is a power of 2.')}
    </Checked>
    <Checked claim={longestAsProved} rows={rows}>
      {rich('The longest cycle is <math>2<sup>{power}</sup></math>, unless n is 2.', {
        power: '⌊(n−1)/2⌋',
        math,
        sup,
      })}
    </Checked>
    <Hint>
      {rich(
        'The OEIS has both as conjectures. <link>See the proof</link>, which is this project’s own and not peer reviewed. The search assumes neither.',
        { link },
      )}
    </Hint>
  </Box>
);

export const Observation = ({ rows, gap }: { rows: SearchRow[]; gap: number }): ReactNode => (
  <Box title={t('An observation, not proved')}>
    <Checked claim={observation(gap)} rows={rows}>
      {gap === 0
        ? t('Every deck seems to come to rest, with a cycle of 1.')
        : t(
            'Each cycle length seems to be a multiple of {factor}, or else to divide the number of cards.',
            { factor: gap + 1 },
          )}
    </Checked>
    {gap > 0 && (
      <Hint>
        {sentences(
          t('In the table, the multiples of {factor} are bold.', { factor: gap + 1 }),
          t('We know of no published terms for this gap.'),
        )}
      </Hint>
    )}
  </Box>
);
