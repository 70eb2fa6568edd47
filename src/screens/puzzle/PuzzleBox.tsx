import type { ReactNode } from 'react';
import { activityOf } from '../../core/links/activity';
import { PlayBox, type PlayBoxProps } from '../../player/stage/PlayBox';
import { onDemand } from '../../ui/Lazy';

const PredictBox = onDemand(
  async () => (await import('../../classroom/predict/PredictBox')).PredictBox,
);

const GuessBox = onDemand(async () => (await import('../../classroom/guess/GuessBox')).GuessBox);

/** The stage with the controls that its link asks for. */
export function PuzzleBox(props: PlayBoxProps): ReactNode {
  const { display } = props.player.link;
  if (display.predict) return <PredictBox player={props.player} />;
  return activityOf(display) === 'guess' ? <GuessBox {...props} /> : <PlayBox {...props} />;
}
