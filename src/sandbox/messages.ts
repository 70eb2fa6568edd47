// What the page and a worker in the sandbox say to each other.
import type { Job, ProgramTrace } from '../core/programs/trace';

/** A language's own files, by name. */
export type RuntimeFiles = Record<string, ArrayBuffer>;

/** All that a language's worker is made from. */
export interface WorkerCode {
  script: string;
  files: RuntimeFiles;
}

/** A worker's first message. It answers on the port with READY, or with why it cannot start. */
export interface Start {
  port: MessagePort;
  files: RuntimeFiles;
}

export const READY = 'ready';

/** The answer to each job, sent as JSON. */
export interface Reply {
  trace: ProgramTrace;
  /** Whether the worker is as good as new. If not, the next job gets another. */
  reusable: boolean;
}

export type Runner = (job: Job) => Reply | Promise<Reply>;
