import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { Playback } from '../../player/transport/usePlayback';
import { Button } from '../../ui/Button';
import { useKeys } from '../../ui/useKeys';

export const TakeBack = ({ onClick }: { onClick?: () => void }): ReactNode => (
  <Button icon={Undo2} iconOnly aria-disabled={!onClick} onClick={onClick}>
    {t('Take back')}
  </Button>
);

interface DealButtonsProps {
  playback: Playback;
  /** Takes the guess back, while there is no move to take back. */
  onUnguess?: () => void;
}

export function DealButtons({ playback, onUnguess }: DealButtonsProps): ReactNode {
  const { step, playing, toggle, stepBy } = playback;
  useKeys({ Enter: toggle });
  return (
    <>
      <TakeBack onClick={onUnguess ?? (step > 0 ? () => stepBy(-1) : undefined)} />
      <Button look="solid" onClick={toggle}>
        {/* Translators: a verb, on the button that plays the cards, or the count, to the end. */}
        {playing ? t('Pause') : t('Deal')}
      </Button>
    </>
  );
}
