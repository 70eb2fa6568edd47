import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { SearchRow } from '../../core/search/row';
import { checkTheorem, type Theorem } from '../../core/search/theorems';
import { PageLink } from '../../player/PageLink';
import { Box, Hint } from '../../ui/layout';
import { rich } from '../../ui/rich';
import { math, sup } from './messageTags';

function Check({ theorem, rows }: { theorem: Theorem; rows: SearchRow[] }): ReactNode {
  const { holdsUpTo, failsAt } = checkTheorem(theorem, rows);
  if (failsAt)
    return (
      <strong>
        {t('The row of {n, plural, one {# card} other {# cards}} contradicts it.', { n: failsAt })}
      </strong>
    );
  return (
    holdsUpTo > 0 && (
      <strong>
        {t('The search agrees up to {n, plural, one {# card} other {# cards}}.', { n: holdsUpTo })}
      </strong>
    )
  );
}

const link = (text: ReactNode): ReactNode => <PageLink href="#/lesson?id=cycles">{text}</PageLink>;

/** Checks the theorems against `rows`, which must have been searched on this device. */
export const Theorems = ({ rows }: { rows: SearchRow[] }): ReactNode => (
  <Box title={t('Two results, proved here')}>
    <div>
      <p>{t('Every cycle length is a power of 2.')}</p>
      <Check theorem="powerOfTwo" rows={rows} />
    </div>
    <div>
      <p>
        {rich('The longest cycle is <math>2<sup>{power}</sup></math>, unless n is 2.', {
          power: '⌊(n−1)/2⌋',
          math,
          sup,
        })}
      </p>
      <Check theorem="longest" rows={rows} />
    </div>
    <Hint>
      {rich(
        'The OEIS has both as conjectures. <link>See the proof</link>, which is this project’s own and not peer reviewed. The search assumes neither.',
        { link },
      )}
    </Hint>
  </Box>
);
