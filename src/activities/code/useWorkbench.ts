import { useMemo } from 'react';
import { editorLanguageOf } from '../../core/links/activity';
import { PROGRAM_LIMIT } from '../../core/links/display';
import { type PuzzleLink, withDisplay } from '../../core/links/link';
import type { Assignment } from '../../core/programs/assignment';
import type { ProgramFrame } from '../../core/programs/frame';
import { isRunnable } from '../../core/programs/languages';
import { type PuzzleHost, useSlideReady } from '../../player/host';
import { useTransportKeys } from '../../player/transport/useTransportKeys';
import { type Player, type Solved, usePlayer } from '../../player/usePlayer';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import { useResettingFlag } from '../../ui/useResettingFlag';
import type { LitLines } from './editorSetup';
import { playableTrace } from './playableTrace';
import { useOpeningStep } from './useOpeningStep';
import { type EditedProgram, useProgram } from './useProgram';
import { type ProgramRunner, useRunner } from './useRunner';

/** A program, its latest run, and that run at the player's step. */
export interface Workbench {
  player: Player;
  assignment: Assignment;
  program: EditedProgram;
  runner: ProgramRunner;
  /** Undefined until a run has steps to play. */
  frame?: ProgramFrame;
  lit: LitLines;
  /** Whether the link has a program that has not run, so that its step means nothing yet. */
  waitsForRun: boolean;
  /** The page's link, and the editor's program too, which the address does not hold. */
  linkWithProgram: PuzzleLink;
}

function litLinesOf({ run }: ProgramRunner, source: string, frame?: ProgramFrame): LitLines {
  if (run?.job.source !== source) return { lines: [] };
  const { trouble, trace } = run;
  const hasStopped = trouble && (frame?.step ?? 0) === trace.lines.length;
  const line = (hasStopped && trouble.line) || frame?.line;
  const lines = frame?.highlight?.lines ?? (line ? [line] : []);
  return hasStopped ? { lines, column: trouble.column, isFault: true } : { lines };
}

/** On a slide, the clicker's first press is Run. Later ones wait for the program, but never for good. */
function useRunByClicker(host: PuzzleHost, runner: ProgramRunner, waitsForRun: boolean): void {
  const [pressed, setPressed] = useResettingFlag(host.link.setup);
  function forward(): void {
    setPressed(true);
    if (!runner.isBusy) runner.start();
  }
  const waits = host.slide && waitsForRun && (runner.isBusy || !(pressed || runner.run));
  useKeys(clickerKeys(undefined, waits ? forward : undefined));
}

export function useWorkbench(solved: Solved, assignment: Assignment): Workbench {
  const { panel, host } = solved;
  const { link } = host;
  const { lang } = link.display;
  const showsEditor = editorLanguageOf(link.display) !== undefined;
  const program = useProgram(host, assignment, isRunnable(lang) ? lang : 'python');
  const plainRunner = useRunner(assignment, program.attempt);

  const { run, choice } = plainRunner;
  const trace = useMemo(
    () => (showsEditor && run?.trace.lines.length ? playableTrace(panel, run, choice) : undefined),
    [showsEditor, panel, run, choice],
  );
  const waitsForRun = showsEditor && !trace && link.display.program !== undefined;
  const namesStep = waitsForRun && (link.display.step > 0 || host.slide !== undefined);
  const runner = { ...plainRunner, start: useOpeningStep(host, plainRunner, namesStep) };
  const player = usePlayer(solved, {
    playable: trace,
    progress: waitsForRun ? { step: 0 } : undefined,
  });
  useTransportKeys(player, !waitsForRun);
  useRunByClicker(host, runner, waitsForRun);
  useSlideReady(host, solved.run.setup);

  const { source } = program.attempt;
  const fitsLink = showsEditor && !program.isBlank && source.length <= PROGRAM_LIMIT;
  // The link's step is kept only if it counts the lines of this very program.
  const keepsStep = waitsForRun || (trace !== undefined && runner.isCurrent);
  const linkWithProgram = fitsLink
    ? withDisplay(link, { program: source, ...(!keepsStep && { step: 0 }) })
    : link;

  const frame = useMemo(() => trace?.frameAt(player.step), [trace, player.step]);
  const lit = litLinesOf(runner, source, frame);
  return { player, assignment, program, runner, frame, lit, waitsForRun, linkWithProgram };
}
