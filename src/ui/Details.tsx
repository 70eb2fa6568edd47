import type { ReactNode } from 'react';
import type { Detail } from '../core/puzzles/checker';
import { Hint, Listing, Stack } from './layout';

/** What backs a checker's verdict. */
export const Details = ({ details }: { details: Detail[] }): ReactNode =>
  details.map(({ heading, text }) => (
    <Stack key={heading}>
      <Hint>{heading}</Hint>
      <Listing label={heading}>{text}</Listing>
    </Stack>
  ));
