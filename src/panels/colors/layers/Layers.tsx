import type { ReactNode } from 'react';
import { t } from '../../../core/messages/t';
import type { ColorFrame, ColorRun } from '../../../core/puzzles/colors/run';
import { grouped, sentences } from '../../../core/words';
import { PageLink } from '../../../player/PageLink';
import type { ViewProps } from '../../../player/panel';
import { Columns, Hint, Stack } from '../../../ui/layout';
import { rich } from '../../../ui/rich';

const link = (text: ReactNode): ReactNode => <PageLink href="#/proof">{text}</PageLink>;

/** Explains the rows on the stage. */
export const Layers = ({ run: { measures } }: ViewProps<ColorRun, ColorFrame>): ReactNode => (
  <Columns>
    <Stack>
      <p>
        {t(
          'A layer is a color that plays once for every move of the rows beneath it, so each layer doubles the cycle. The base is one color, or two that swap forever.',
        )}
      </p>
      <p>{t('The lead is the color that runs out first, going down from the top card.')}</p>
    </Stack>
    <Stack>
      <p>
        {sentences(
          t('The lit row holds the top card.'),
          measures.transient > 0n
            ? t('Layers can form and break up until the cycle begins, at step {step}.', {
                step: grouped(measures.transient),
              })
            : t('This deck starts on its cycle, so its rows never change.'),
        )}
      </p>
      <Hint>
        {rich(
          'Every cycle comes apart like this, so it is a power of 2. <link>Read the whole proof</link>',
          { link },
        )}
      </Hint>
    </Stack>
  </Columns>
);
