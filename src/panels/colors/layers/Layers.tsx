import type { ReactNode } from 'react';
import type { ColorFrame, ColorRun } from '../../../core/colors/run';
import { makeLink } from '../../../core/links/change';
import { writeLink } from '../../../core/links/link';
import { proofPage } from '../../../core/links/routes';
import { grouped } from '../../../core/words';
import type { ViewProps } from '../../../player/panel';
import { Columns, Hint, Stack } from '../../../ui/layout';

/** Explains the rows on the stage. */
export const Layers = ({ run: { measures } }: ViewProps<ColorRun, ColorFrame>): ReactNode => (
  <Columns>
    <Stack>
      <p>
        A layer is a color that plays once for every move of the rows beneath it, so each layer
        doubles the cycle. The base is one color, or two that swap forever.
      </p>
    </Stack>
    <Stack>
      <p>
        The lit row holds the top card.{' '}
        {measures.transient > 0n
          ? `Layers can form and break up until the cycle begins, at step ${grouped(measures.transient)}.`
          : 'This deck starts on its cycle, so its rows never change.'}
      </p>
      <Hint>
        Every cycle comes apart like this, so it is a power of 2.{' '}
        <a href={writeLink(makeLink(proofPage))}>Read the whole proof</a>
      </Hint>
    </Stack>
  </Columns>
);
