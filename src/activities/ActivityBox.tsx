import type { ReactNode } from 'react';
import { PlayBox, type PlayBoxProps } from '../player/stage/PlayBox';
import { ExerciseBox } from './guess/everyMove/ExerciseBox';
import { GuessBox } from './guess/GuessBox';

/** The stage with the controls that its link asks for. */
export function ActivityBox(props: PlayBoxProps): ReactNode {
  const { activity } = props.player.link.display;
  if (activity === 'everyMove') return <ExerciseBox player={props.player} />;
  return activity === 'guess' ? <GuessBox {...props} /> : <PlayBox {...props} />;
}
