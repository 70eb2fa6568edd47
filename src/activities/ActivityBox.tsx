import type { ReactNode } from 'react';
import { activityOf } from '../core/links/activity';
import { PlayBox, type PlayBoxProps } from '../player/stage/PlayBox';
import { lazyComponent } from '../ui/Lazy';

const PredictBox = lazyComponent(
  async () => (await import('./guess/everyMove/ExerciseBox')).ExerciseBox,
);

const GuessBox = lazyComponent(async () => (await import('./guess/GuessBox')).GuessBox);

/** The stage with the controls that its link asks for. */
export function ActivityBox(props: PlayBoxProps): ReactNode {
  const { display } = props.player.link;
  if (display.predict) return <PredictBox player={props.player} />;
  return activityOf(display) === 'guess' ? <GuessBox {...props} /> : <PlayBox {...props} />;
}
