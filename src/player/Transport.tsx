import {
  ChevronLeft,
  ChevronRight,
  type LucideIcon,
  Pause,
  Play,
  SkipBack,
  SkipForward,
} from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { clamp } from '../core/math';
import { grouped } from '../core/words';
import { Button } from '../ui/Button';
import { useKeys } from '../ui/useKeys';
import { Timeline } from './Timeline';
import styles from './Transport.module.css';
import { type Playback, SPEEDS } from './usePlayback';
import type { Player } from './usePlayer';

function Speed({ speed, setSpeed }: Playback): ReactNode {
  const byPointer = useRef(false);
  return (
    <select
      aria-label="Speed"
      className={styles.speed}
      value={speed}
      onPointerDown={() => (byPointer.current = true)}
      onKeyDown={() => (byPointer.current = false)}
      onChange={({ target }) => {
        setSpeed(Number(target.value));
        // Otherwise the next press of a clicker would change the speed instead of the step.
        if (byPointer.current) target.blur();
      }}
    >
      {SPEEDS.map((option) => (
        <option key={option} value={option}>
          {option < 1000 ? option : `${option / 1000}k`}×
        </option>
      ))}
    </select>
  );
}

export function Transport({
  player: { panel, run, playback },
  concealed,
}: {
  player: Player;
  concealed: boolean;
}): ReactNode {
  const { step, playing, speed, setSpeed, toggle, seek, stepBy } = playback;
  const [first, last] = [() => seek(0), () => seek(Infinity)];
  const [back, forward] = [() => stepBy(-1), () => stepBy(1)];
  const shift = (by: number) => (): void =>
    setSpeed(SPEEDS[clamp(SPEEDS.indexOf(speed) + by, 0, SPEEDS.length - 1)]);

  useKeys({
    ' ': toggle,
    ArrowLeft: back,
    PageUp: back,
    ArrowRight: forward,
    PageDown: forward,
    Home: first,
    End: last,
    '+': shift(1),
    '=': shift(1),
    '-': shift(-1),
  });

  // aria-disabled, because a disabled button would drop the focus at either end of the run.
  const button = (
    label: string,
    icon: LucideIcon,
    onClick: () => void,
    spent: boolean,
  ): ReactNode => (
    <Button look="bare" icon={icon} iconOnly="always" aria-disabled={spent} onClick={onClick}>
      {label}
    </Button>
  );

  return (
    <div className={styles.transport}>
      <div className={styles.buttons}>
        {button('First step', SkipBack, first, step === 0)}
        {button('Previous step', ChevronLeft, back, step === 0)}
        <Button
          look="solid"
          className={styles.play}
          icon={playing ? Pause : Play}
          iconOnly="always"
          aria-disabled={run.lastStep === 0}
          onClick={toggle}
        >
          {playing ? 'Pause' : 'Play'}
        </Button>
        {button('Next step', ChevronRight, forward, step === run.lastStep)}
        {button('Last step', SkipForward, last, step === run.lastStep)}
      </div>
      <Timeline
        step={step}
        lastStep={run.lastStep}
        bands={(!concealed && panel.bands?.(run)) || []}
        onSeek={seek}
      />
      <span
        className={styles.count}
        style={{ minWidth: `${1.8 * grouped(run.lastStep).length + 6.5}ch` }}
      >
        Step {grouped(step)}
        {!concealed && ` of ${grouped(run.lastStep)}`}
      </span>
      <Speed {...playback} />
    </div>
  );
}
