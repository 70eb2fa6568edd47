import { type Checker, type Report, type Submission, unreadable } from '../../checker';
import { type CountSetup, solve } from '../run';
import { type Diagnosis, diagnose, type AnswerDiagnosis } from './diagnose';
import { isSettled } from './endless';
import { mostCharacters } from './read';
import { reportAnswer, reportTurns } from './report';

/** A report, with the diagnosis from which the page replays the output or asks for more seats. */
export interface CountReport extends Report {
  finding?: Diagnosis | AnswerDiagnosis;
}

export function checkCount(
  setup: CountSetup,
  output: string,
  { language = 'python', isStart }: Submission = {},
): CountReport {
  const examined = diagnose(setup, output, isStart);
  if (!examined.ok) return unreadable(examined.error);
  const finding = examined.value;
  const report =
    finding.kind === 'turns'
      ? reportTurns(solve(setup), finding, language)
      : reportAnswer(setup, finding);
  return { ...report, finding };
}

export const countingChecker: Checker<CountSetup> = {
  mostCharacters,
  isSettled,
  check: checkCount,
};
