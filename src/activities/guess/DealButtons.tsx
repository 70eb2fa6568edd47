import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { Player } from '../../player/usePlayer';
import { Button } from '../../ui/Button';
import { useKeys } from '../../ui/useKeys';

export const TakeBack = ({ onClick }: { onClick?: () => void }): ReactNode => (
  <Button icon={Undo2} iconOnly aria-disabled={!onClick} onClick={onClick}>
    {t('Take back')}
  </Button>
);

interface DealButtonsProps {
  player: Player;
  /** Takes the guess back, while there is no move to take back. */
  onUnguess?: () => void;
}

export function DealButtons({ player, onUnguess }: DealButtonsProps): ReactNode {
  const { step, playing, toggle, stepBy } = player.playback;
  // While the last card is in the air there is nothing left to deal, and a press must not start over.
  const isLanding = step === player.playable.lastStep;
  const press = isLanding ? (): void => undefined : toggle;
  useKeys({ Enter: press });
  return (
    <>
      <TakeBack onClick={onUnguess ?? (step > 0 ? () => stepBy(-1) : undefined)} />
      {/* Translators: a verb, on the button that plays the cards, or the count, to the end. */}
      <Button look="solid" data-toggle onClick={press}>
        {playing || isLanding ? t('Pause') : t('Deal')}
      </Button>
    </>
  );
}
