// A verdict is a list of checks. The page and `deckstep test` both get theirs from here.
import { outputLines } from '../input/output';
import { isolated, t } from '../messages/t';
import type { Report } from '../puzzles/checker';
import type { Values } from '../setups/param';
import { quoted, sentences } from '../words';
import {
  type Assignment,
  type CheckResult,
  failed,
  type GameOutput,
  passed,
  type Task,
  unchecked,
} from './assignment';
import type { Trouble } from './trouble';

/** What a program did with one input. */
export interface Trial {
  input: string;
  output: string;
  /** Why it did not end by itself with status 0. */
  trouble?: Trouble;
  /** Its first prompt, which is no part of its output here, but would be for a judge. */
  prompt?: string;
}

export interface Trials {
  /** The input on the screen. */
  own: Trial;
  /** The test inputs, as far as they were run. */
  tests: Trial[];
  /** `pasted` is an output that the learner brought. `stopped` leaves test inputs untried. */
  state: 'done' | 'testing' | 'stopped' | 'pasted';
  /** For a program that ignores its input: the games that it plays, and whether an error in them is sure. */
  ownGames?: { games?: Values[]; isSure: boolean };
}

export interface Check extends CheckResult {
  id: 'runs' | 'game' | 'games' | 'format';
  /** The smallest input on which it fails, and the words of a button that runs that. */
  failing?: { size: number; input: string; output: string; label: string };
}

export interface Verdict {
  verdict: Report['verdict'];
  /** It starts with “Correct” exactly when the verdict is `correct`. */
  headline: string;
  checks: Check[];
}

type Checked = Trial & GameOutput & { result: CheckResult };
type Unnamed = Omit<Check, 'id'>;

function describeTrouble({ line, sentence, message, cannotRunHere }: Trouble): CheckResult {
  const said = line === undefined ? sentence : t('Line {line}: {sentence}', { line, sentence });
  const details = message ? [{ heading: t('Its own message'), text: message }] : [];
  return { ...(cannotRunHere ? unchecked(said) : failed(said)), details };
}

/** JavaScript prints these where a number was meant, and the readers of numbers pass over them. */
function withNonNumbers(result: CheckResult, output: string): CheckResult {
  const [number] = /\b(?:undefined|NaN)\b/.exec(output) ?? [];
  if (!number || result.status !== 'passed') return result;
  const doubt = t('It also prints {number}, and it is not clear what that is.', { number });
  return unchecked(sentences(result.message, doubt));
}

function checkAll(assignment: Assignment, task: Task, trials: (Trial & GameOutput)[]): Checked[] {
  const readable = trials.filter(({ trouble }) => !trouble);
  const results = assignment.check(task, readable);
  return trials.map((trial) => {
    const { input, output, trouble } = trial;
    if (!trouble && output.trim())
      return { ...trial, result: withNonNumbers(results[readable.indexOf(trial)], output) };
    const result = trouble ? describeTrouble(trouble) : failed(t('The program printed nothing.'));
    const which = t('The input was {input}.', { input: quoted(isolated(input.trim(), true)) });
    return {
      ...trial,
      result: { ...result, message: sentences(result.message, trial !== trials[0] && which) },
    };
  });
}

function withFailing(assignment: Assignment, { games, input, output, result }: Checked): Unnamed {
  const size = Math.max(...games.map((game) => assignment.sizeOf(game)));
  return { ...result, failing: { size, input, output, label: assignment.showLabel(games) } };
}

function checkOtherGames(
  assignment: Assignment,
  { state, ownGames }: Trials,
  [own, ...tests]: Checked[],
): Unnamed {
  const isOwnRead = own.result.status !== 'unchecked';
  if (state === 'pasted')
    return unchecked(t('Other games are not checked, since this is one output.'));
  if (ownGames)
    return unchecked(t('The program does not read its input, so only its own game is checked.'));
  if (tests.length === 0) return unchecked(t('No other game was tried.'));
  const first = (status: Check['status']): Checked | undefined =>
    tests.find(({ result }) => result.status === status);
  const [wrong, unread] = [first('failed'), first('unchecked')];
  const tally = t(
    'Right on {right, number} of {count, plural, one {# test input} other {# test inputs}}.',
    {
      right: tests.filter(({ result }) => result.status === 'passed').length,
      count: tests.length,
    },
  );
  // Where this game is wrong too, its evidence has been given.
  const evidence = own.result.status !== 'failed' && wrong?.result.message;
  if (wrong) return { ...withFailing(assignment, wrong), message: sentences(tally, evidence) };
  if (unread)
    return unchecked(
      sentences(t('Not all other games could be checked.'), isOwnRead && unread.result.message),
    );
  return state === 'stopped'
    ? unchecked(sentences(tally, t('The rest were not tried.')))
    : passed(tally);
}

/** A wrong game has a wrong text too, so only outputs with the right cards are compared. */
function checkFormat(assignment: Assignment, task: Task, judge: string, all: Checked[]): Unnamed {
  const comparable = all.filter(({ result, trouble }) => result.status !== 'failed' && !trouble);
  const { prompt } = all.find((one) => one.prompt) ?? {};
  if (prompt)
    return failed(
      t('{judge} would see the prompt {prompt} as output, and refuse it.', {
        judge,
        prompt: quoted(prompt.trim()),
      }),
    );
  for (const one of comparable) {
    const result = assignment.checkFormat?.(task, one);
    if (result?.status === 'failed') return withFailing(assignment, { ...one, result });
  }
  return comparable.length === all.length
    ? passed(t('The text is what {judge} wants.', { judge }))
    : unchecked(t('The format is checked once the cards are right.'));
}

/** A program that ignores its input may be playing a game that was not seen. */
function checkOwnGames(result: CheckResult, { ownGames }: Trials): CheckResult {
  if (!ownGames || ownGames.isSure || result.status !== 'failed') return result;
  return unchecked(sentences(t('The program may be playing a game of its own.'), result.message));
}

function listChecks(assignment: Assignment, task: Task, trials: Trials): Check[] {
  const { own, state, ownGames } = trials;
  const asked = assignment.readInput(task, own.input);
  const judge = assignment.problems.find(({ id }) => id === task.problem)?.name;
  let runs = own.trouble ? describeTrouble(own.trouble) : passed(t('It runs to its end.'));
  if (state === 'pasted') runs = unchecked(t('The program was not run here.'));
  const noAnswer = (reason: string): Check[] => [
    { id: 'runs', ...runs },
    { id: 'game', ...unchecked(reason) },
  ];

  if (!asked.ok) {
    // A right program may well fail on such an input.
    if (own.trouble) runs = { ...runs, status: 'unchecked' };
    return noAnswer(sentences(t('This input is not one of the task’s.'), asked.error));
  }
  if (own.trouble) return noAnswer(t('The answer is checked once the program runs to its end.'));
  if (state === 'testing')
    return noAnswer(t('The answer is read once other games have been tried.'));
  const lines = state === 'pasted' ? outputLines(own.output) : undefined;
  if (lines?.ok === false) return noAnswer(lines.error);

  const all = checkAll(assignment, task, [
    { ...own, games: ownGames?.games ?? asked.value },
    ...trials.tests.flatMap((test) => {
      const games = assignment.readInput(task, test.input);
      return games.ok ? [{ ...test, games: games.value }] : [];
    }),
  ]);
  const [{ result }] = all;
  const isPartial = all.some((one) => one.result.isPartial);
  return [
    { id: 'runs', ...runs },
    { id: 'game', ...(own.output.trim() ? checkOwnGames(result, trials) : result), isPartial },
    { id: 'games', ...checkOtherGames(assignment, trials, all) },
    ...(judge ? [{ id: 'format' as const, ...checkFormat(assignment, task, judge, all) }] : []),
  ];
}

function conclude(checks: Check[], { state, ownGames }: Trials): [Verdict['verdict'], string] {
  const { runs, game, games, format } = Object.fromEntries(
    checks.map((check) => [check.id, check]),
  );
  const isRight = game.status === 'passed';
  if (runs.status === 'failed') return ['wrong', t('It does not run to its end')];
  if (state === 'testing') return ['unreadable', t('Trying other games…')];
  if (game.status === 'failed') return ['wrong', t('Wrong for this game')];
  if (games?.status === 'failed')
    return [
      'wrong',
      isRight ? t('Right for this game, but not for all') : t('Wrong for another game'),
    ];
  if (format?.status === 'failed')
    return [
      'wrong',
      isRight ? t('The cards are right, but the format is not') : t('The judge would refuse it'),
    ];
  if (!isRight) return ['unreadable', t('There is no verdict')];
  if (game.isPartial)
    return ['unreadable', t('The answer is right, and the other numbers are not checked')];
  if (games.status === 'passed') return ['correct', t('Correct')];
  if (ownGames) return ['correct', t('Correct for its own game')];
  if (state === 'pasted') return ['correct', t('Correct for this game')];
  return ['unreadable', t('Right for this game, and not all others are checked')];
}

export function verdictOf(assignment: Assignment, task: Task, trials: Trials): Verdict {
  const checks = listChecks(assignment, task, trials);
  const [verdict, headline] = conclude(checks, trials);
  return { verdict, headline, checks };
}
