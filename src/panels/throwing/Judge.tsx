import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isolated, t } from '../../core/messages/t';
import { ok, type Parsed } from '../../core/parsed';
import {
  formatOf,
  impliedProblem,
  inputFor,
  isQuickToJudge,
  judgeAll,
  PROBLEMS,
} from '../../core/puzzles/throwing/assignment/problems';
import { checkThrow, type JudgeReport } from '../../core/puzzles/throwing/check/checker';
import { type FormatId, FORMATS, judgedDeck } from '../../core/puzzles/throwing/judge';
import type { ThrowRun } from '../../core/puzzles/throwing/run';
import { listed } from '../../core/words';
import type { CheckerProps } from '../../player/panel';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Details, RunOffer } from '../../ui/Details';
import { FileField } from '../../ui/FileField';
import { Chips, Fold, Hint, Inline, Listing, Stack, Verdict } from '../../ui/layout';
import { useLocalized } from '../../ui/locale';
import { useStoredText } from '../../ui/memory';
import { saveFile } from '../../ui/transfer';
import { type Computation, useComputed } from '../../ui/useComputed';
import { checkInWorker } from '../../worker/checker';

const MOST_SHOWN = 10_000;

/** Most faulty programs fail only on a deck of 1. */
const SAMPLE = '7\n10\n6\n1\n0\n';

function inputHint(problem?: string): string {
  if (problem === '1158')
    return t('Give the number of cards and a count k. Every k-th card is thrown away.');
  if (problem === '2161' || problem === '2164')
    return t('Give the number of cards. The pattern is always {pattern}.', { pattern: 'DU' });
  return t('Give deck sizes, ended by 0. The pattern is always {pattern}.', { pattern: 'DU' });
}

const shortened = (output: string): string =>
  output.length > MOST_SHOWN
    ? `${output.slice(0, MOST_SHOWN)}…\n${isolated(t('(Copy or save it to get the rest.)'))}`
    : output;

const judging = (input: string, format: FormatId, problem?: string): Computation<Parsed<string>> =>
  isQuickToJudge(input, problem)
    ? { value: judgeAll(input, format, problem) }
    : {
        start: (signal) =>
          checkInWorker(async (checks) => checks.judgeAll(input, format, problem), signal),
      };

function checking(
  input: string,
  output: string,
  problem?: string,
): Computation<JudgeReport | undefined> {
  if (output.trim() === '') return { value: undefined };
  const job = [judgedDeck(1), output, { input, problem }] as const;
  if (isQuickToJudge(input, problem) && output.length <= 20_000)
    return { value: checkThrow(...job) };
  return { start: (signal) => checkInWorker(async (checks) => checks.checkThrow(...job), signal) };
}

/** Checks a pasted output against the chosen problem, or else against the one that it looks like. */
export function Judge(props: CheckerProps<ThrowRun>): ReactNode {
  const {
    run: { setup },
    saves,
    visible,
    onProblem,
    onRunProgram,
  } = props;
  const named = PROBLEMS.find(({ id }) => id === props.problem);
  const [yours, setYours] = useStoredText('judged output');
  // Until it is edited, the input is one that suits the problem.
  const sampled = props.problem ?? impliedProblem('7 3', yours) ?? '10935';
  const sample = sampled === '10935' ? SAMPLE : inputFor({ setup, problem: sampled });
  const [input, setInput] = useStoredText('judge input', sample);
  const problem = props.problem ?? impliedProblem(input, yours);
  const checked = useComputed(
    useLocalized(() => checking(input, yours, problem), [input, yours, problem]),
  );

  // Until a format is chosen, the judge's output follows the learner's.
  const [chosen, choose] = useState<string>();
  const format = formatOf(chosen ?? problem) ?? checked.value?.format ?? 'two-lines';
  const { exact, lenient } = FORMATS[format];
  const { value: judged = ok(''), busy } = useComputed(
    useLocalized(() => judging(input, format, problem), [input, format, problem]),
  );
  const output = judged.ok ? judged.value : '';
  const report = checked.busy || !judged.ok ? undefined : checked.value;

  function verdict(): ReactNode {
    if (busy || checked.busy) return <Verdict>{t('Working out the judge’s output…')}</Verdict>;
    if (!judged.ok) return <Verdict>{t('Fix the judge input first.')}</Verdict>;
    if (!report)
      return <Verdict>{t('Paste what your program prints for the judge input.')}</Verdict>;
    if (report.verdict === 'unreadable')
      return <Verdict>{t('There is no verdict, since this could not be read.')}</Verdict>;
    return <Verdict tone={report.verdict === 'correct' ? 'good' : 'bad'}>{report.message}</Verdict>;
  }

  return (
    <Stack>
      {named && (
        <Inline>
          <Hint>{t('Only the format of {judge} counts as correct.', { judge: named.name })}</Hint>
          {onProblem && (
            <Button look="chip" onClick={() => onProblem('')}>
              {t('Take any format')}
            </Button>
          )}
        </Inline>
      )}
      <FileField
        label={t('Your output')}
        value={yours}
        onChange={setYours}
        error={report?.verdict === 'unreadable' ? report.message : undefined}
      />
      {verdict()}
      <RunOffer report={report} onRun={onRunProgram} />
      {report && <Details details={report.details} />}
      <FileField
        label={t('Judge input')}
        holds="input"
        value={input}
        onChange={setInput}
        error={judged.ok ? undefined : judged.error}
      />
      <Hint>{inputHint(problem)}</Hint>
      {visible.solution && (
        <Fold label={t('What the judge prints')}>
          <Chips label={t('Formats')}>
            {PROBLEMS.map((one) => (
              <Button
                key={one.id}
                look="chip"
                aria-pressed={one.format === format}
                onClick={() => (onProblem ?? choose)(one.id)}
              >
                {FORMATS[one.format].name()}
              </Button>
            ))}
          </Chips>
          <Hint>{listed([...exact, ...lenient], 'and')}</Hint>
          <Listing label={t('Judge output')}>{shortened(output)}</Listing>
          <Inline>
            <CopyButton text={() => output}>{t('Copy output')}</CopyButton>
            {saves && (
              <Button icon={Download} onClick={() => saveFile('output.txt', output)}>
                {t('Save output')}
              </Button>
            )}
          </Inline>
        </Fold>
      )}
    </Stack>
  );
}
