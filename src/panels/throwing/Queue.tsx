import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { Columns, Hint, Stack } from '../../ui/layout';

/** Explains the array and the ring buffer on the stage. */
export const Queue = (): ReactNode => (
  <Columns>
    <Stack>
      <p>{t('In the array, taking the top card moves every other card up a slot.')}</p>
      <Hint>{t('The last step wrote the marked cards. Loading the deck is not counted.')}</Hint>
    </Stack>
    <p>
      {t(
        'In the ring buffer, it only moves the head, which points to the top card. A card that goes to the bottom is written at the tail, the next free slot.',
      )}
    </p>
  </Columns>
);
