import { useEffect, useEffectEvent, useRef } from 'react';
import type { Assignment } from '../../core/programs/assignment';
import { type Attempt, record } from '../../core/programs/attempt';
import { isQuickToReview, type ProgramRun, review } from '../../core/programs/review';
import type { Job, ProgramTrace } from '../../core/programs/trace';
import { createSandbox, LoadError } from '../../sandbox/sandbox';
import { useLocalized } from '../../ui/locale';
import { defineStore, useMemory } from '../../ui/memory';
import { useStore } from '../../ui/store';
import { type Computation, useComputed } from '../../ui/useComputed';
import { inWorker } from '../../worker/solver';
import { isBusy, type RunnerAction, runnerReducer, type RunnerState } from './runnerState';

export interface ProgramRunner extends Pick<RunnerState, 'progress' | 'failure' | 'choice'> {
  /** The latest run of this set-up and language. */
  run?: ProgramRun;
  /** Whether that was a run of the program, the input and the judge as they are now. */
  isCurrent: boolean;
  /** Whether there is anything to stop, or a verdict is still on its way. */
  isBusy: boolean;
  start: (change?: Partial<Attempt>) => void;
  stop: () => void;
  choose: (choice: number) => void;
}

/** In the page's memory, so that a run is still there after a look at Watch. */
const runnerState = defineStore<RunnerState>({ choice: 0 });

/** Runs a program in the sandbox, and reviews what was recorded. */
export function useRunner(assignment: Assignment, attempt: Attempt): ProgramRunner {
  const sandbox = useMemory(createSandbox);
  const store = useMemory(runnerState);
  const state = useStore(store);
  const dispatch = (action: RunnerAction): void => store.set(runnerReducer(store.get(), action));
  const { setup, language, source, problem, input = assignment.inputFor(attempt) } = attempt;

  const running = useRef<AbortController>(undefined);
  function stop(failure?: RunnerState['failure']): void {
    running.current?.abort();
    dispatch({ type: 'stop', failure });
  }
  const onLeave = useEffectEvent(() => stop());
  useEffect(() => () => onLeave(), [setup, language]);

  async function start(change?: Partial<Attempt>): Promise<void> {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    function report(action: RunnerAction): void {
      if (!signal.aborted) dispatch(action);
    }
    const run = (job: Job): Promise<ProgramTrace> =>
      sandbox.run(job, {
        signal,
        onProgress: (progress) => report({ type: 'progress', progress }),
      });
    report({ type: 'start' });
    try {
      for await (const recording of record(assignment, { ...attempt, ...change }, run))
        report({ type: 'record', recording });
    } catch (error) {
      report({ type: 'stop', failure: error instanceof LoadError ? 'unloaded' : 'broken' });
    }
  }

  const isHere = state.recording?.task.setup === setup && state.recording.job.language === language;
  const recording = isHere ? state.recording : undefined;
  const { value, busy } = useComputed(
    useLocalized((): Computation<ProgramRun | undefined> => {
      if (!recording) return { value: undefined };
      if (isQuickToReview(recording))
        return { value: { ...recording, ...review(assignment, recording) } };
      return {
        start: async (signal) => ({
          ...recording,
          ...(await inWorker((worker) => worker.review(assignment.id, recording), signal)),
        }),
      };
    }, [assignment, recording]),
  );
  // The last review stays on the screen while the worker is busy, unless it is of another set-up.
  const run = value?.task.setup === setup && value.job.language === language ? value : undefined;
  const awaitsReview = busy && (run?.job !== recording?.job || run?.state !== recording?.state);

  return {
    ...state,
    progress:
      state.progress ?? (busy && run?.job !== recording?.job ? { phase: 'running' } : undefined),
    run,
    isCurrent:
      run?.job.source === source && run.job.input === input && run.task.problem === problem,
    isBusy: isBusy(state) || awaitsReview,
    start: (change) => void start(change),
    stop: () => stop(isBusy(store.get()) ? 'stopped' : undefined),
    choose: (choice) => dispatch({ type: 'choose', choice }),
  };
}
