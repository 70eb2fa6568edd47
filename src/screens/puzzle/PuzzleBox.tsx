import type { ReactNode } from 'react';
import { PlayBox, type PlayBoxProps } from '../../player/stage/PlayBox';
import { onDemand } from '../../ui/Lazy';

const PredictBox = onDemand(
  async () => (await import('../../classroom/predict/PredictBox')).PredictBox,
);

/** The stage with the controls that its link asks for. */
export const PuzzleBox = (props: PlayBoxProps): ReactNode =>
  props.player.link.display.predict ? <PredictBox player={props.player} /> : <PlayBox {...props} />;
