import { useEffect, useMemo } from 'react';
import { PROGRAM_LIMIT } from '../../core/links/display';
import type { Assignment } from '../../core/programs/assignment';
import { frameAt, type ProgramFrame } from '../../core/programs/frame';
import type { ProgramLanguage } from '../../core/programs/trace';
import { assignmentOf } from '../../core/puzzles/assignments';
import { useSlideReady } from '../../player/host';
import { shownInEditor } from '../../player/trace/onScreen';
import type { Player } from '../../player/usePlayer';
import { useMemory } from '../../ui/memory';
import { clickerKeys, useKeys } from '../../ui/useKeys';
import { useResettingFlag } from '../../ui/useResettingFlag';
import type { LitLine } from './editorSetup';
import { type EditedProgram, useProgram } from './useProgram';
import { type ProgramRunner, useRunner } from './useRunner';

/** A program, its latest run, and that run at the player's step. */
export interface Workbench {
  assignment: Assignment;
  program: EditedProgram;
  runner: ProgramRunner;
  frame?: ProgramFrame;
  lit: LitLine;
}

function litLineOf({ outcome }: ProgramRunner, source: string, frame?: ProgramFrame): LitLine {
  if (outcome?.run.job.source !== source) return {};
  const { trouble, lastStep } = outcome.run;
  return trouble && (frame?.step ?? 0) === lastStep
    ? { line: trouble.line ?? frame?.line, column: trouble.column, isFault: true }
    : { line: frame?.line, isFault: frame?.astray !== undefined };
}

/** On a slide, the clicker's first press is Run. Later ones wait for the program, but never for good. */
function useRunByClicker({ host, link, waitsForRun }: Player, runner: ProgramRunner): void {
  const [pressed, setPressed] = useResettingFlag(link.setup);
  function forward(): void {
    setPressed(true);
    if (!runner.progress) runner.start();
  }
  const waits = host.slide && waitsForRun && (runner.progress ?? !(pressed || runner.outcome));
  useKeys(clickerKeys(undefined, waits ? forward : undefined));
  useSlideReady(host, waitsForRun ? link.setup : undefined);
}

/** `language` is undefined while the editor is out of sight. */
export function useWorkbench(player: Player, language?: ProgramLanguage): Workbench {
  const { link, step, plain, waitsForRun } = player;
  const assignment = assignmentOf(link.page.id);
  if (!assignment) throw new Error(`${link.page.id} sets no task for a program.`);
  const program = useProgram(
    player,
    assignment,
    language ?? (link.display.lang === 'javascript' ? 'javascript' : 'python'),
  );
  const runner = useRunner(player, assignment, program);
  useRunByClicker(player, runner);

  const { source } = program.attempt;
  const carries = language !== undefined && !program.isBlank && source.length <= PROGRAM_LIMIT;
  const keepsStep = waitsForRun || (plain !== undefined && runner.isCurrent);
  const shown = useMemory(shownInEditor);
  useEffect(() => {
    if (carries) shown.set({ program: source, ...(!keepsStep && { step: 0 }) });
    return () => shown.set({});
  }, [shown, carries, source, keepsStep]);

  const { run, choice } = (plain && runner.outcome) ?? {};
  const frame = useMemo(() => run && frameAt(run, step, choice), [run, step, choice]);
  return { assignment, program, runner, frame, lit: litLineOf(runner, source, frame) };
}
