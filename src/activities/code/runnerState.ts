import type { Recording } from '../../core/programs/attempt';
import type { SandboxProgress } from '../../sandbox/sandbox';

export interface RunnerState {
  /** From the press of Run until the program has ended on the input on the screen. */
  progress?: SandboxProgress;
  /** Why the last press of Run gave no recording. */
  failure?: 'stopped' | 'unloaded' | 'broken';
  /** What there is to show. It changes twice: after the first run, and after the last test. */
  recording?: Recording;
  /** The same with every test so far, in case the rest are stopped. */
  latest?: Recording;
  /** Which of the program's lists is on the stage. */
  choice: number;
}

export type RunnerAction =
  | { type: 'start' }
  | { type: 'progress'; progress: SandboxProgress }
  | { type: 'record'; recording: Recording }
  /** Without a failure, the learner has only gone to another set-up or language. */
  | { type: 'stop'; failure?: RunnerState['failure'] }
  | { type: 'choose'; choice: number };

export const isBusy = ({ progress, latest }: RunnerState): boolean =>
  progress !== undefined || latest?.state === 'testing';

export function runnerReducer(state: RunnerState, action: RunnerAction): RunnerState {
  const { progress, latest } = state;
  switch (action.type) {
    case 'start':
      return { ...runnerReducer(state, { type: 'stop' }), progress: { phase: 'running' } };
    case 'progress':
      return progress ? { ...state, progress: action.progress } : state;
    case 'record': {
      const { recording } = action;
      if (progress) return { recording, latest: recording, choice: 0 };
      return { ...state, latest: recording, ...(recording.state === 'done' && { recording }) };
    }
    case 'stop': {
      if (latest?.state !== 'testing')
        return { ...state, progress: undefined, failure: action.failure };
      const stopped: Recording = { ...latest, state: 'stopped' };
      return { recording: stopped, latest: stopped, choice: state.choice };
    }
    case 'choose':
      return { ...state, choice: action.choice };
  }
}
