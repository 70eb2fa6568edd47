import { currentCatalog, currentLocale } from '../core/messages/t';
import type { Assignment } from '../core/programs/assignment';
import type { Examiner } from '../core/programs/attempt';
import { type ProgramRun, review } from '../core/programs/review';
import type { Job, ProgramTrace } from '../core/programs/trace';
import type { Values } from '../core/setups/param';
import { runJob } from './connect';
import type { Reviewer } from './review.worker';

/** Whether a review takes only a few milliseconds, and so needs no worker. */
const isQuick = ({ large }: Job, { lines, output }: ProgramTrace): boolean =>
  !large && lines.length <= 500 && output.length <= 5_000;

/** Runs each job with `run`, and reviews a long trace away from the page. */
export const examinerFor =
  (
    assignment: Assignment,
    run: (job: Job) => Promise<ProgramTrace>,
    signal: AbortSignal,
  ): Examiner<Values> =>
  async (brief, job) => {
    const trace = await run(job);
    if (isQuick(job, trace)) return review(assignment, brief, job, trace);
    return runJob<Reviewer, ProgramRun>(
      new Worker(new URL('./review.worker.ts', import.meta.url), { type: 'module' }),
      async (reviewer) => {
        await reviewer.speak(currentLocale(), currentCatalog());
        return reviewer.reviewFor(assignment.id, brief, job, trace);
      },
      signal,
    );
  };
