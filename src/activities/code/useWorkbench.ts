import { useMemo } from 'react';
import { editorLanguageOf } from '../../core/links/activity';
import { PROGRAM_LIMIT } from '../../core/links/display';
import { type PuzzleLink, withDisplay } from '../../core/links/link.ts';
import type { Assignment } from '../../core/programs/assignment';
import { type ProgramFrame } from '../../core/programs/frame';
import { isRunnable } from '../../core/programs/languages';
import { type PuzzleHost, useSlideReady } from '../../player/host';
import { useTransportKeys } from '../../player/transport/useTransportKeys';
import { type Player, type Solved, usePlayer } from '../../player/usePlayer';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import { useResettingFlag } from '../../ui/useResettingFlag';
import type { LitLine } from './editorSetup';
import { playableTrace } from './playableTrace';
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
  lit: LitLine;
  /** Whether the link has a program that has not run, so that its step means nothing yet. */
  waitsForRun: boolean;
  /** The page's link, and the editor's program too, which the address does not hold. */
  linkWithProgram: PuzzleLink;
}

function litLineOf({ outcome }: ProgramRunner, source: string, frame?: ProgramFrame): LitLine {
  if (outcome?.run.job.source !== source) return {};
  const { trouble, lastStep } = outcome.run;
  return trouble && (frame?.step ?? 0) === lastStep
    ? { line: trouble.line ?? frame?.line, column: trouble.column, isFault: true }
    : { line: frame?.line, isFault: frame?.astray !== undefined };
}

/** On a slide, the clicker's first press is Run. Later ones wait for the program, but never for good. */
function useRunByClicker(host: PuzzleHost, runner: ProgramRunner, waitsForRun: boolean): void {
  const [pressed, setPressed] = useResettingFlag(host.link.setup);
  function forward(): void {
    setPressed(true);
    if (!runner.progress) runner.start();
  }
  const waits = host.slide && waitsForRun && (runner.progress ?? !(pressed || runner.outcome));
  useKeys(clickerKeys(undefined, waits ? forward : undefined));
}

export function useWorkbench(solved: Solved, assignment: Assignment): Workbench {
  const { panel, host } = solved;
  const { link } = host;
  const { lang } = link.display;
  const showsEditor = editorLanguageOf(link.display) !== undefined;
  const program = useProgram(host, assignment, isRunnable(lang) ? lang : 'python');
  const runner = useRunner(host, assignment, program);

  const { run, choice = 0 } = (showsEditor && runner.outcome) || {};
  const trace = useMemo(
    () => (run?.lastStep ? playableTrace(panel, run, choice) : undefined),
    [panel, run, choice],
  );
  const waitsForRun = showsEditor && !trace && link.display.program !== undefined;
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
  const lit = litLineOf(runner, source, frame);
  return { player, assignment, program, runner, frame, lit, waitsForRun, linkWithProgram };
}
