import type { Link } from '../../core/links/link';
import { policyOf } from '../../core/links/policy';
import type { Run } from '../../core/puzzles/puzzle';
import type { Panel } from '../../player/panel';
import { begin, exerciseOf, exercises, leadOf } from '../predict/progress';
import type { Still } from './make';
import { stageOfPoster } from './Poster';

/** What files may be made from: as much of a run as the screen is ready to show. */
export interface Source {
  name: string;
  step: number;
  /** The last step that a clip may reach, and whether a hidden answer is what stops it there. */
  lastShown: number;
  hidden: boolean;
  stillAt: (step: number, withSentence: boolean) => Still;
}

export function sourceOf(panel: Panel, run: Run, link: Link): Source {
  const { puzzle } = panel;
  const { key, start } = exerciseOf(link, run);
  const lead = link.display.predict ? leadOf(exercises.get(key) ?? begin(start), run) : undefined;
  const step = lead?.step ?? Math.min(link.display.step, run.lastStep);
  const hidden = policyOf(link).answer !== 'open' && step < run.lastStep;
  return {
    name: `deckstep-${puzzle.id}`,
    step,
    lastShown: hidden ? step : run.lastStep,
    hidden,
    stillAt(at, withSentence) {
      const frame = puzzle.frameAt(run, at);
      const hidesMove = lead !== undefined && at >= lead.hiddenFrom && at < run.lastStep;
      const { made, next } = puzzle.narrate(run, frame);
      const size = stageOfPoster(withSentence);
      const view = hidden ? undefined : link.display.view;
      return {
        scene: panel.scene(
          { run, frame },
          { size, view, hidesMove, quizzed: lead !== undefined, hint: false },
        ),
        sentence: withSentence ? (hidesMove ? made : `${made} ${next}`) : undefined,
      };
    },
  };
}
