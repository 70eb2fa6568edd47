import {
  ChevronLeft,
  ChevronRight,
  ChevronsLeft,
  ChevronsRight,
  type LucideIcon,
  Pause,
  Play,
  SkipBack,
  SkipForward,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { Button } from '../../ui/Button';
import type { Player } from '../usePlayer';
import { Speed } from './Speed';
import { StepField } from './StepField';
import { Timeline } from './Timeline';
import styles from './Transport.module.css';

// aria-disabled, because a disabled button would drop the focus at either end of the run.
const button = (
  label: string,
  icon: LucideIcon,
  onClick: () => void,
  disabled: boolean,
): ReactNode => (
  <Button look="bare" icon={icon} iconOnly aria-disabled={disabled} onClick={onClick}>
    {label}
  </Button>
);

export function Transport({ player }: { player: Player }): ReactNode {
  const { playable, playback, visible, solving } = player;
  const { step, playing, toggle, pause, seek, stepBy } = playback;
  const lastStep = visible.length ? playable.lastStep : undefined;
  const atEnd = step === playable.lastStep && !solving;
  const jumps = playable.jumps?.(step);

  return (
    <div
      dir="ltr"
      className={styles.transport}
      data-jumps={jumps !== undefined}
      data-long={(lastStep ?? step) >= (jumps ? 1e5 : 1e7)}
    >
      <div className={styles.buttons}>
        {button(t('First step'), SkipBack, () => seek(0), step === 0)}
        {jumps && button(jumps.back.label, ChevronsLeft, () => seek(jumps.back.to), step === 0)}
        {button(t('Previous step'), ChevronLeft, () => stepBy(-1), step === 0)}
        <Button
          look="solid"
          className={styles.play}
          icon={playing ? Pause : Play}
          iconOnly
          aria-disabled={atEnd && step === 0}
          onClick={toggle}
        >
          {playing ? t('Pause') : t('Play')}
        </Button>
        {button(t('Next step'), ChevronRight, () => stepBy(1), atEnd)}
        {jumps && button(jumps.forward.label, ChevronsRight, () => seek(jumps.forward.to), atEnd)}
        {button(t('Last step'), SkipForward, () => seek(Infinity), atEnd)}
      </div>
      <Timeline
        step={step}
        lastStep={lastStep}
        bands={(visible.answer && playable.bands?.()) || []}
        onSeek={seek}
      />
      <StepField step={step} lastStep={lastStep} onEdit={pause} onSeek={seek} />
      <Speed playback={playback} lastStep={playable.lastStep} />
    </div>
  );
}
