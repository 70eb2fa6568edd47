// From a trace to all that the page says about it.
import { t } from '../messages/t';
import { type Report, unreadable } from '../puzzles/checker';
import type { Run } from '../puzzles/puzzle';
import type { Values } from '../setups/param';
import { sentences } from '../words';
import type { Assignment, Task, Verdict } from './assignment';
import type { TrackedDeck } from './following';
import type { Job, ProgramTrace } from './trace';
import { type Trouble, troubleOf } from './trouble';
import { findUncalled } from './uncalled';

/** A program that has run. It is plain data, and plays like any other run. */
export interface ProgramRun<Setup extends Values = Values> extends Run<Setup>, Task<Setup> {
  job: Job;
  trace: ProgramTrace;
  /** The games that the input asks for. There are none if it could not be read. */
  games: Setup[];
  /** A program that does not finish is wrong. `unreadable` means that there is no verdict. */
  verdict: Report;
  trouble?: Trouble;
  /** A line to add to a program that only defines a function. */
  missingCall?: string;
  /** The ways to see its deck or seat, the likeliest first. There may be none. */
  followings: TrackedDeck<Setup>[];
  /** The step to open at: where it goes astray, or else its end if it is wrong, or else its start. */
  firstStep: number;
  /** Why there are no steps, or fewer than the program took. */
  note?: string;
}

const wrong = (message: string): Verdict => ({
  verdict: 'wrong',
  causes: [],
  message,
  details: [],
});

function mark(assignment: Assignment, brief: Task, job: Job, trace: ProgramTrace): Verdict {
  const games = assignment.readInput(brief, job.input);
  if (!games.ok)
    return unreadable(sentences(t('There is no verdict for this input.'), games.error));
  if (trace.output.trim() === '') return wrong(t('The program printed nothing.'));
  const marking = assignment.check(brief, games.value, trace.output, job.language);
  const unread = !trace.readInput && t('The program does not read its input.');
  return { ...marking, message: sentences(marking.message, unread) };
}

function noteOn({ traced }: Job, { cut, lines, ending }: ProgramTrace): string | undefined {
  if (!traced) return t('This input is large, so no steps were recorded.');
  if (!cut || ending.kind === 'limit') return undefined;
  return t(
    '{steps, plural, one {Only the first # step was recorded.} other {Only the first # steps were recorded.}} The verdict is on the whole run.',
    { steps: lines.length },
  );
}

export function review<Setup extends Values>(
  assignment: Assignment<Setup>,
  brief: Task<Setup>,
  job: Job,
  trace: ProgramTrace,
): ProgramRun<Setup> {
  const input = assignment.readInput(brief, job.input);
  const games = input.ok ? input.value : [];
  const trouble = troubleOf(job, trace);
  const silent = trace.output.trim() === '';
  const uncalled = silent && !trouble ? findUncalled(job, trace) : undefined;
  const excuse =
    trouble?.sentence ??
    (uncalled &&
      t('The program defines {name}, but never calls it. Add this line at its end: {call}', {
        name: uncalled.name,
        call: uncalled.call,
      }));
  const { movesRight, ...verdict } = excuse ? wrong(excuse) : mark(assignment, brief, job, trace);

  // Right programs differ in their small steps, so a line is blamed only for a wrong output.
  const blames = verdict.verdict === 'wrong' && !excuse && !silent && !movesRight;
  const followings = (games.length > 0 ? assignment.follow(games, trace) : []).map((one) =>
    blames ? one : { ...one, astray: undefined },
  );
  const lastStep = trace.lines.length;
  return {
    setup: brief.setup,
    problem: brief.problem,
    job,
    trace,
    games,
    verdict,
    trouble,
    missingCall: uncalled?.call,
    followings,
    lastStep,
    firstStep: trouble
      ? lastStep
      : (followings.at(0)?.astray?.step ?? (verdict.verdict === 'wrong' ? lastStep : 0)),
    note: noteOn(job, trace),
  };
}
