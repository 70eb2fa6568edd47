import type { ReactNode } from 'react';
import { checkConjectures } from '../../core/colors/search/conjectures';
import type { SearchRow } from '../../core/colors/search/row';
import { plural } from '../../core/words';
import { Box } from '../../ui/layout';

export const Conjectures = ({ rows }: { rows: SearchRow[] }): ReactNode => (
  <Box title="Two open conjectures">
    {checkConjectures(rows).map(({ statement, holdsUpTo, failsAt }) => {
      const [before, exponent, after] = statement.split(/\^([^,]+)/);
      return (
        <p key={statement}>
          {before}
          {exponent && <sup>{exponent}</sup>}
          {after}:{' '}
          <strong>
            {failsAt
              ? `fails at ${plural(failsAt, 'card')}`
              : holdsUpTo > 0
                ? `holds up to ${plural(holdsUpTo, 'card')}`
                : 'no rows yet'}
          </strong>
          .
        </p>
      );
    })}
  </Box>
);
