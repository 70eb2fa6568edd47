// From a recording of a program to all that the page says about it.
import { sum } from 'd3-array';
import { t } from '../messages/t';
import type { Values } from '../setups/param';
import { sentences } from '../words';
import type { Assignment } from './assignment';
import type { Execution, Recording } from './attempt';
import { type Highlight, highlightParting, highlightPrinting } from './highlight';
import { otherLanguageOf, type SourceLanguage } from './otherLanguage';
import type { TrackedDeck } from './trackedDeck';
import { type Trouble, troubleOf } from './trouble';
import { findUncalled } from './uncalled';
import { type Trial, type Verdict, verdictOf } from './verdict';

export interface Review {
  verdict: Verdict;
  trouble?: Trouble;
  /** A change to the program that can be made at one press. */
  fix?: Trouble['fix'];
  /** For a program that did not run: the language that it seems to be in. */
  otherLanguage?: SourceLanguage;
  /** The games that the input asks for. There are none if it could not be read. */
  games: Values[];
  /** The ways to see its deck or seat, the likeliest first. There may be none. */
  decks: (TrackedDeck & { highlight?: Highlight })[];
  /** The step at which it goes wrong, if it does. */
  faultStep?: number;
  /** What else the learner should know, such as why there are no steps. */
  note: string;
}

/** A program that has run, as the page plays it. */
export type ProgramRun = Recording & Review;

const trialOf = ({ job, trace }: Execution): Trial => ({
  input: job.input,
  output: trace.output,
  trouble: troubleOf(job, trace),
  prompt: trace.asides.find(({ kind }) => kind === 'prompt')?.text,
});

function noteOnSteps({ job, trace: { cut, lines, ending } }: Execution, hasDeck: boolean): string {
  if (!job.traced) return t('This input is large, so no steps were recorded.');
  if (ending.kind !== 'finished') return '';
  if (!hasDeck) return t('No deck or seat was seen to move, so the stage stands still.');
  if (!cut) return '';
  return t(
    '{steps, plural, one {Only the first # step was recorded.} other {Only the first # steps were recorded.}} The verdict is on the whole run.',
    { steps: lines.length },
  );
}

/** For a program that prints nothing because it only defines a function. */
function offerCall({ job, trace }: Execution): Pick<Review, 'fix' | 'note'> | undefined {
  const isSilent = trace.ending.kind === 'finished' && trace.output.trim() === '';
  const { name, call } = (isSilent && findUncalled(job, trace)) || {};
  if (!name || !call) return undefined;
  return {
    note: t('The program defines {name}, but never calls it. Add this line at its end: {call}', {
      name,
      call,
    }),
    fix: { label: t('Add the call'), source: `${job.source.trimEnd()}\n\n${call}\n` },
  };
}

/** Whether the review takes only a few milliseconds, and so needs no worker. */
export const isQuickToReview = ({ job, trace, tests }: Recording): boolean =>
  !job.large &&
  trace.lines.length <= 500 &&
  sum([{ trace }, ...tests], (one) => one.trace.output.length) <= 20_000;

export function review(assignment: Assignment, recording: Recording): Review {
  const { task, job, trace, state } = recording;
  const input = assignment.readInput(task, job.input);
  const games = input.ok ? input.value : [];
  const tracked = games.length > 0 ? assignment.track(games, trace) : [];
  const [own, deck] = [trialOf(recording), tracked.at(0)];
  const ownGames = trace.readInput
    ? undefined
    : { games: deck?.games.map(({ setup }) => setup), isSure: deck?.parting !== undefined };
  const verdict = verdictOf(assignment, task, {
    own,
    tests: recording.tests.map(trialOf),
    state,
    ownGames,
  });

  // Right programs differ in their small steps, so lines are lit only if some answer is wrong.
  const fails = (id: string): boolean =>
    trace.output.trim() !== '' &&
    verdict.checks.some((check) => check.id === id && check.status === 'failed');
  function highlightOf({ parting }: TrackedDeck): Highlight | undefined {
    if (parting && (fails('game') || fails('games'))) return highlightParting(trace, parting);
    return fails('game') ? highlightPrinting(trace) : undefined;
  }
  const decks = tracked.map((one) => ({ ...one, highlight: highlightOf(one) }));

  const { trouble } = own;
  const mayNeedJudge =
    assignment.problems.length > 0 &&
    !task.problem &&
    /^EOFError|to unpack/.test(trouble?.message ?? '');
  return {
    verdict,
    trouble,
    fix: trouble?.fix,
    otherLanguage: trouble && otherLanguageOf(job.source, job.language),
    games,
    decks,
    faultStep:
      decks.at(0)?.highlight?.step ?? (trouble || fails('game') ? trace.lines.length : undefined),
    note: sentences(
      mayNeedJudge && t('If it is written for an online judge, choose that judge in the task.'),
      games.length > 0 && noteOnSteps(recording, decks.length > 0),
    ),
    ...offerCall(recording),
  };
}
