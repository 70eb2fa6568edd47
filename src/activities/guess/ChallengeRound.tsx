import type { ReactNode } from 'react';
import { t } from '../../core/messages/t';
import type { Challenge } from '../../core/puzzles/levels';
import type { Run } from '../../core/puzzles/puzzle';
import { useStageEditor } from '../../player/setup/useStageEditor';
import { Stage } from '../../player/stage/Stage';
import { StageBox } from '../../player/stage/StageBox';
import { useHand } from '../../player/stage/useHand';
import { useTransportKeys } from '../../player/transport/useTransportKeys';
import type { Player } from '../../player/usePlayer';
import type { Size } from '../../scene/geometry';
import { DealButtons } from './DealButtons';
import { Talk } from './Talk';

interface ChallengeProps {
  player: Player;
  challenge: Challenge<Run>;
  onward?: ReactNode;
}

/** A set-up is built on the stage, and then dealt to see whether it meets the challenge. */
export function ChallengeRound({ player, challenge, onward }: ChallengeProps): ReactNode {
  const { run, step, frame, ended, playback, solving } = player;
  const [editor, editButton] = useStageEditor(player, step === 0);
  const { hand } = useHand(player);
  useTransportKeys(player, true);
  const result = ended ? challenge.judge(run) : undefined;
  const tag = result?.met ? { right: true } : undefined;
  const stage = (size: Size): ReactNode => (
    <Stage {...{ size, hand }} player={{ ...player, tag }} />
  );
  return (
    <StageBox solving={solving} stage={editor ?? stage}>
      <Talk
        headline={
          result?.sentence ??
          (step === 0 ? challenge.task() : t('Step {step, number}', { step: frame.step }))
        }
        isQuiet={playback.playing}
      >
        {!editor && !result?.met && (ended || step === 0) && editButton}
        {result ? result.met && onward : <DealButtons player={player} />}
      </Talk>
    </StageBox>
  );
}
