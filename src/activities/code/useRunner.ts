import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { withDisplay } from '../../core/links/link';
import type { Assignment } from '../../core/programs/assignment';
import { type Attempt, runAttempt } from '../../core/programs/attempt';
import type { ProgramRun } from '../../core/programs/review';
import { type SizesTried, trySizes } from '../../core/programs/sizes';
import type { Job, ProgramTrace } from '../../core/programs/trace';
import type { PuzzleHost } from '../../player/host';
import { bringStageIntoView } from '../../player/stage/stageInView';
import { createSandbox, LoadError, type SandboxProgress } from '../../sandbox/sandbox';
import { useLocale } from '../../ui/locale';
import { defineStore, useMemory } from '../../ui/memory';
import { useStore } from '../../ui/store';
import { examinerFor } from '../../worker/review';
import type { EditedProgram } from './useProgram';

export interface RunOutcome {
  run: ProgramRun;
  /** The language of the run's sentences. */
  locale: string;
  /** Which of the run's followings is on the stage. */
  choice: number;
  sizes?: SizesTried;
}

export interface ProgramRunner {
  /** The latest run of this set-up and language. */
  outcome?: RunOutcome;
  /** Whether that was a run of the program and the input as they are now. */
  isCurrent: boolean;
  progress?: SandboxProgress;
  triesSizes: boolean;
  /** Why the last press of Run gave no run. */
  failure?: 'stopped' | 'unloaded' | 'broken';
  start: (change?: Partial<Attempt>) => void;
  stop: () => void;
  follow: (choice: number) => void;
}

const latestOutcome = defineStore<RunOutcome | undefined>(undefined);

type Work = Pick<ProgramRunner, 'progress' | 'failure'> & { triesSizes?: boolean };

/** Runs the program, hands its trace to the player, and then tries it on other sizes. */
export function useRunner(
  host: PuzzleHost,
  assignment: Assignment,
  { attempt, isBlank }: EditedProgram,
): ProgramRunner {
  const { display } = host.link;
  const locale = useLocale();
  const sandbox = useMemory(createSandbox);
  const outcomes = useMemory(latestOutcome);
  const latest = useStore(outcomes);
  const { setup, language } = attempt;
  const outcome =
    latest?.run.setup === setup && latest.run.job.language === language ? latest : undefined;

  const [work, setWork] = useState<Work>({});
  const job = useRef<AbortController>(undefined);
  function stop(failure?: Work['failure']): void {
    job.current?.abort();
    setWork({ failure });
  }
  useEffect(() => stop, [setup, language]);

  const show = outcomes.set;

  // After a change of language, the trace that was kept is reviewed again. No code runs.
  const reword = useEffectEvent(async (stale: RunOutcome, signal: AbortSignal) => {
    const { problem, job: ran, trace } = stale.run;
    const brief = { setup, problem };
    // The program that the editor starts with has its comment in the new language.
    const { source } = isBlank ? assignment.starters(brief, language)[0] : ran;
    const review = examinerFor(assignment, async () => trace, signal);
    const run = await review(brief, { ...ran, source });
    if (!signal.aborted) show({ ...stale, run: { ...run, setup }, locale });
  });
  useEffect(() => {
    if (!outcome || outcome.locale === locale) return undefined;
    const rewording = new AbortController();
    // If its worker cannot be had, the run keeps the words that it has.
    reword(outcome, rewording.signal).catch(() => undefined);
    return () => rewording.abort();
  }, [outcome, locale]);

  async function examine(asked: Attempt, signal: AbortSignal): Promise<void> {
    function onProgress(progress: SandboxProgress): void {
      if (!signal.aborted) setWork({ progress });
    }
    const runStoppably = (one: Job): Promise<ProgramTrace> =>
      sandbox.run(one, { signal, onProgress });
    const result = await runAttempt(
      assignment,
      asked,
      examinerFor(assignment, runStoppably, signal),
    );
    signal.throwIfAborted();
    // A worker returns a copy of the set-up, but the run is known by the original.
    const run = { ...result, setup };
    const keepsStep =
      display.program !== undefined && !outcome?.run.lastStep && (display.step > 0 || host.slide);
    const steps = !keepsStep && { step: run.firstStep, until: Infinity };
    show({ run, locale, choice: 0 });
    host.update((now) => withDisplay(now, { problem: run.problem, ...steps }));
    if (run.lastStep > 0) requestAnimationFrame(bringStageIntoView);

    setWork({ triesSizes: true });
    // These end between two games, since to stop one would cost the next run a cold start.
    function runUnlessEnded(one: Job): Promise<ProgramTrace> {
      signal.throwIfAborted();
      return sandbox.run(one);
    }
    const sizes = await trySizes(assignment, run, examinerFor(assignment, runUnlessEnded, signal));
    signal.throwIfAborted();
    outcomes.set({ run, locale, choice: outcomes.get()?.choice ?? 0, sizes });
    setWork({});
  }

  function start(change?: Partial<Attempt>): void {
    job.current?.abort();
    const { signal } = (job.current = new AbortController());
    setWork({ progress: { phase: 'running' } });
    examine({ ...attempt, ...change }, signal).catch((error: unknown) => {
      if (!signal.aborted) stop(error instanceof LoadError ? 'unloaded' : 'broken');
    });
  }

  const { source, input = assignment.inputFor(attempt), problem } = attempt;
  const ran = outcome?.run;
  return {
    outcome,
    isCurrent: ran?.job.source === source && ran.job.input === input && ran.problem === problem,
    ...work,
    triesSizes: work.triesSizes ?? false,
    start,
    stop: () => stop('stopped'),
    follow: (choice) => outcome && show({ ...outcome, choice }),
  };
}
