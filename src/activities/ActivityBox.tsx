import type { ReactNode } from 'react';
import { fillsWindow } from '../core/links/display';
import { PlayBox, type PlayBoxProps } from '../player/stage/PlayBox';
import { ExerciseBox } from './guess/everyMove/ExerciseBox';
import { FindingsTools } from './guess/FindingsTools';
import { Game } from './guess/Game';
import { Round } from './guess/Round';

/** The stage with the controls that its link asks for. */
export function ActivityBox(props: PlayBoxProps): ReactNode {
  const { player } = props;
  const { host, link, run } = player;
  const { activity } = link.display;
  if (activity === 'everyMove') return <ExerciseBox player={player} />;
  if (activity !== 'guess') return <PlayBox {...props} />;
  // On a slide, the lesson leads from round to round.
  if (host.slide) return <Round {...props} />;
  // The ordinary page has room for the tools under the game.
  const tools = fillsWindow(host.mode) && <FindingsTools player={player} />;
  const rule = `${link.page.id} ${link.page.levels.family(run.setup)}`;
  return <Game key={rule} {...{ player, tools }} />;
}
