import type { ReactNode } from 'react';
import { withoutTemporary } from '../../core/links/change';
import { withDisplay } from '../../core/links/link';
import { t } from '../../core/messages/t';
import type { Check } from '../../core/programs/verdict';
import type { PuzzleHost } from '../../player/host';
import { bringStageIntoView } from '../../player/stage/stageInView';
import { Button } from '../../ui/Button';
import { Inline } from '../../ui/layout';
import type { PastedOutput } from './usePasted';
import { VerdictBox } from './VerdictBox';

/** Takes a learner's output off the stage, if it is there. */
export const hideReplay = ({ update }: PuzzleHost): void =>
  update((link) => ({ ...link, setup: withoutTemporary(link) }));

export function PastedVerdict({
  host,
  pasted,
}: {
  host: PuzzleHost;
  pasted: PastedOutput;
}): ReactNode {
  const { link } = host;
  const { review, output } = pasted;

  function actionFor({ replay }: Check): ReactNode {
    if (!replay) return null;
    const { setup, step, label } = replay;
    function play(): void {
      host.open(withDisplay({ ...link, setup }, { step, until: Infinity }));
      bringStageIntoView();
    }
    return (
      <Button look="chip" onClick={play}>
        {label}
      </Button>
    );
  }

  const status = output.trim()
    ? t('Checking…')
    : t('Run your program on the test input, and paste what it prints.');
  return (
    <VerdictBox verdict={review?.verdict} status={status} actionFor={actionFor}>
      {withoutTemporary(link) !== link.setup && (
        <Inline>
          <Button look="chip" onClick={() => hideReplay(host)}>
            {
              // Translators: takes the learner’s output off the stage.
              t('Put it away')
            }
          </Button>
        </Inline>
      )}
    </VerdictBox>
  );
}
