// What is on the screen. The stage, a slide, its thumbnail, a file and a sheet are all made from it.
import { activityOf, opensChecker, startOf, viewIn } from '../core/links/activity';
import type { Mode } from '../core/links/display';
import type { PuzzleLink } from '../core/links/link';
import type { Frame, Narration, Run } from '../core/puzzles/puzzle';
import { type Visibility, visibilityOf } from '../core/puzzles/visibility';
import type { Values } from '../core/setups/param';
import type { Size } from '../scene/geometry';
import type { GuessTag, Scene } from '../scene/scene';
import type { LazyModule } from '../ui/Lazy';
import { defineStore } from '../ui/memory';
import type { Panel, SceneOf, Staging, View } from './panel';
export interface Snapshot {
  panel: Panel;
  link: PuzzleLink;
  run: Run;
  step: number;
  visible: Visibility;
  /** The set-ups of this puzzle that were played to their end while the answer was hidden. */
  played: Values[];
  tag?: GuessTag;
  /** Set while `run` is a program's trace. It is the puzzle itself, of which sheets are made. */
  plain?: Snapshot;
  /** Set while the link's step is that of a program which has not run. */
  waitsForRun?: boolean;
}

/** The puzzle that is showing, for the controls outside it. */
export const onScreen = defineStore<Snapshot | undefined>(undefined);

/** A link as it opens, before its viewer has done anything. */
export function snapshotOf(panel: Panel, link: PuzzleLink, run: Run, mode: Mode): Snapshot {
  const step = startOf(link.display, run);
  const visible = visibilityOf(panel.puzzle, run, link.display, mode, { step });
  return { panel, link, run, step, visible, played: [] };
}

/** The tabs that have something to say about a run. */
export const tabsOf = ({ panel, run }: Snapshot): string[] =>
  panel.puzzle.views.filter((id) => id in panel.views && panel.views[id].suits?.(run) !== false);

/** The link's tab or, if that is left out, the first. */
export function tabOf(snapshot: Snapshot): string {
  const tabs = tabsOf(snapshot);
  return tabs.find((id) => id === viewIn(snapshot.link.display)) ?? tabs[0];
}

/** The tab's view, unless it would give away something hidden. */
export function viewOf(snapshot: Snapshot): View | undefined {
  const { panel, link, visible } = snapshot;
  const view = panel.views[tabOf(snapshot)];
  return !link.display.predict && (visible.answer || view?.worksWithoutAnswer) ? view : undefined;
}

/** The view that could take the stage's place on a slide or in a file. */
export function pictureOf(snapshot: Snapshot): View | undefined {
  const view = viewOf(snapshot);
  return view?.onStage || opensChecker(snapshot.link.display) ? undefined : view;
}

/** Whether the viewer is looking at that picture: by calling it up, or by choosing its tab. */
export function looksAtPicture(snapshot: Snapshot): boolean {
  const { display, page } = snapshot.link;
  const chosen = activityOf(display) === 'watch' && tabOf(snapshot) !== page.display.view.fallback;
  return pictureOf(snapshot) !== undefined && (chosen || display.beside === 'picture');
}

/** All that a layout needs beside the moment. Nothing else builds one. */
export const stagingOf = (snapshot: Snapshot, step: number, size: Size): Staging => ({
  size,
  hidesMove: step >= snapshot.visible.firstHiddenMove,
  asksMoves: snapshot.link.display.predict,
});

/** The layout that must load before this can be drawn, if it is not the panel's usual one. */
export const otherSceneOf = (snapshot: Snapshot): LazyModule<SceneOf> | undefined =>
  snapshot.panel.otherScene?.(snapshot.run.setup, viewOf(snapshot) && tabOf(snapshot));

export function sceneAt(snapshot: Snapshot, step: number, size: Size): Scene {
  const { panel, run } = snapshot;
  const moment = { run, frame: panel.puzzle.frameAt(run, step) };
  const scene = otherSceneOf(snapshot)?.loaded ?? panel.scene;
  return { ...scene(moment, stagingOf(snapshot, step, size)), tag: snapshot.tag };
}

/** The narration of a step, without a coming move that is hidden. */
export function narrationAt({ panel, run, visible }: Snapshot, frame: Frame): Narration {
  const { made, next } = panel.puzzle.narrate(run, frame);
  return { made, next: frame.step < visible.firstHiddenMove ? next : '' };
}
