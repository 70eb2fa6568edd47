// What is on the screen. The stage, a slide, its thumbnail, a file and a sheet are all made from it.
import { mainActivity, openingStep } from '../core/links/activity';
import { type Mode, opensChecker } from '../core/links/display';
import type { PuzzleLink } from '../core/links/link';
import type { Frame, Narration, Run } from '../core/puzzles/puzzle';
import { type Visibility, visibilityOf } from '../core/puzzles/visibility';
import type { Values } from '../core/setups/param';
import type { Size } from '../scene/geometry';
import type { GuessTag, Scene } from '../scene/scene';
import type { Panel, SceneOptions, View } from './panel';
import { type Playable, playableRun } from './playable';

export interface Snapshot {
  panel: Panel;
  link: PuzzleLink;
  run: Run;
  /** What the stage plays: `run`, or in Code the trace of the learner's program. */
  playable: Playable;
  step: number;
  visible: Visibility;
  /** The set-ups of this puzzle that the viewer has played out, and whose answers may show. */
  played: Values[];
  tag?: GuessTag;
}

/** A link as it opens, before its viewer has done anything. */
export function snapshotOf(panel: Panel, link: PuzzleLink, run: Run, mode: Mode): Snapshot {
  const playable = playableRun(panel, run);
  const step = openingStep(link.display, run);
  const visible = visibilityOf(playable, link.display, mode, { step });
  return { panel, link, run, playable, step, visible, played: [] };
}

/** The tabs that have something to say about a run. */
export const tabsOf = ({ panel: { puzzle, views }, run }: Snapshot): string[] =>
  puzzle.views.filter((id) => id in views && views[id].appliesTo?.(run) !== false);

/** The link's tab or, if this run has no such tab, the first. */
export function tabOf(snapshot: Snapshot): string {
  const tabs = tabsOf(snapshot);
  return tabs.find((id) => id === snapshot.link.display.view) ?? tabs[0];
}

/** The tab's view, unless it would give away something hidden. A program's steps have none. */
export function viewOf(snapshot: Snapshot): View | undefined {
  const { activity, program } = snapshot.link.display;
  if (activity === 'everyMove' || program !== undefined) return undefined;
  const view = snapshot.panel.views[tabOf(snapshot)];
  return snapshot.visible.answer || view?.worksWithoutAnswer ? view : undefined;
}

/** The view that could take the stage's place on a slide or in a file. */
export function pictureOf(snapshot: Snapshot): View | undefined {
  const view = viewOf(snapshot);
  return view?.onStage || opensChecker(snapshot.link.display) ? undefined : view;
}

/** Whether a slide of this is only a picture, with no steps to play. */
export const isStill = (snapshot: Snapshot): boolean =>
  snapshot.link.display.activity === 'watch' &&
  snapshot.link.display.beside === 'picture' &&
  pictureOf(snapshot)?.still === true;

/** Whether that picture is showing, through `beside=picture` or through its tab. */
export function showsPicture(snapshot: Snapshot): boolean {
  const { display, page } = snapshot.link;
  const isChosen =
    mainActivity(display) === 'watch' && tabOf(snapshot) !== page.display.view.fallback;
  return pictureOf(snapshot) !== undefined && (isChosen || display.beside === 'picture');
}

/** The options for laying out a step. Only this function tells a layout what is hidden. */
export const sceneOptionsOf = (snapshot: Snapshot, step: number, size: Size): SceneOptions => ({
  size,
  hidesMove: step >= snapshot.visible.firstHiddenMove,
  asksMoves: snapshot.link.display.activity === 'everyMove',
  view: viewOf(snapshot) && tabOf(snapshot),
});

export function sceneAt(snapshot: Snapshot, step: number, size: Size): Scene {
  const { playable, tag } = snapshot;
  return { ...playable.scene(playable.frameAt(step), sceneOptionsOf(snapshot, step, size)), tag };
}

/** The narration of a step, without a coming move that is hidden. */
export function narrationAt({ playable, visible }: Snapshot, frame: Frame): Narration {
  const { made, next } = playable.narrate(frame);
  return { made, next: frame.step < visible.firstHiddenMove ? next : '' };
}
