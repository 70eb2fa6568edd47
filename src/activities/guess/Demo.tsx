import { SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { makeLink } from '../../core/links/change';
import { t } from '../../core/messages/t';
import type { Values } from '../../core/setups/param';
import type { Panel } from '../../player/panel';
import { Stage } from '../../player/stage/Stage';
import { StageBox } from '../../player/stage/StageBox';
import { useHand } from '../../player/stage/useHand';
import { useSidePlayer } from '../../player/useSidePlayer';
import { Button } from '../../ui/Button';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import { Talk } from './Talk';

interface DemoProps {
  panel: Panel;
  demo: { setup: Values; steps: number };
  onDone: () => void;
}

/** Teaches a puzzle's move before the first guess, by making it a few times on other cards. */
export function Demo({ panel, demo, onDone }: DemoProps): ReactNode {
  const player = useSidePlayer(panel, () => makeLink(panel.puzzle, demo.setup));
  const { playable, playback, frame, step } = player;
  const steps = Math.min(demo.steps, playable.lastStep);
  const forward = step < steps ? (): void => playback.stepBy(1) : onDone;
  useKeys({ ...clickerKeys(() => playback.stepBy(-1), forward), Enter: forward, ' ': forward });
  const { hand } = useHand(player);
  const isOver = frame.step >= steps;
  return (
    <StageBox
      solving={false}
      stage={(size) => <Stage {...{ player, size }} hand={step < steps ? hand : undefined} />}
    >
      <Talk
        headline={isOver ? t('That is the whole move.') : t('Watch the top card.')}
        detail={
          isOver
            ? t('Sooner or later, an order of the cards comes back. Can you tell when?')
            : playable.explain?.(frame)
        }
      >
        {!isOver && (
          <Button look="bare" icon={SkipForward} iconOnly onClick={onDone}>
            {t('Skip', {}, 'a demonstration')}
          </Button>
        )}
        {/* Translators: a verb, on the button that makes the next move of a demonstration. */}
        <Button key={String(isOver)} look="solid" onClick={forward}>
          {isOver ? t('Start', {}, 'verb') : t('Move it')}
        </Button>
      </Talk>
    </StageBox>
  );
}
