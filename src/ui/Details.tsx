import type { ReactNode } from 'react';
import { t } from '../core/messages/t';
import type { Detail, Report } from '../core/puzzles/checker';
import { Button } from './Button';
import { Hint, Inline, Listing, Stack } from './layout';

/** What backs a checker's verdict. */
export const Details = ({ details }: { details: Detail[] }): ReactNode =>
  details.map(({ heading, text }) => (
    <Stack key={heading}>
      <Hint>{heading}</Hint>
      <Listing label={heading}>{text}</Listing>
    </Stack>
  ));

/** Where an output does not show what is wrong, running the program may. */
export function RunOffer({ report, onRun }: { report?: Report; onRun?: () => void }): ReactNode {
  if (!onRun || !report || report.verdict === 'correct') return null;
  return (
    <Inline>
      <Button onClick={onRun}>{t('Try your program here')}</Button>
    </Inline>
  );
}
