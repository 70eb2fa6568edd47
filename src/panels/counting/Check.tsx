import { type ReactNode } from 'react';
import { t } from '../../core/messages/t';
import { checkCount, type CountReport } from '../../core/puzzles/counting/check/checker';
import { printed, seatsNear } from '../../core/puzzles/counting/printed';
import type { CountRun, CountSetup } from '../../core/puzzles/counting/run';
import type { Language } from '../../core/puzzles/solution';
import type { CheckerProps } from '../../player/panel';
import { Button } from '../../ui/Button';
import { Details, RunOffer } from '../../ui/Details';
import { FileField } from '../../ui/FileField';
import { Inline, Stack, Verdict } from '../../ui/layout';
import { useLocalized } from '../../ui/locale';
import { useStoredText } from '../../ui/memory';
import { type Computation, useComputed } from '../../ui/useComputed';
import { checkInWorker } from '../../worker/checker';
import { FinalAnswer } from './FinalAnswer';

/** What the app's own program prints, in every language. */
const SAMPLE = 'Player 1 says 1\nPlayer 2 says 2\n…';

type Props = CheckerProps<CountRun>;

function checking(
  setup: CountSetup,
  text: string,
  language?: Language,
): Computation<CountReport | undefined> {
  if (text.trim() === '') return { value: undefined };
  if (setup.to <= 2_000 && text.length <= 10_000)
    return { value: checkCount(setup, text, { language }) };
  return {
    start: (signal) =>
      checkInWorker(async (checks) => checks.checkCount(setup, text, { language }), signal),
  };
}

/** Checks what a learner's own program printed. */
export function Check({ run, change, language, onRunProgram }: Props): ReactNode {
  const onStage = run.setup.printed.seats.length > 0;
  const putAway = (): void => change({ printed: printed.fallback });
  const [text, setText] = useStoredText('counted output');
  const { value, busy } = useComputed(
    useLocalized(() => checking(run.setup, text, language), [run, text, language]),
  );
  const report = busy ? undefined : value;

  function edit(edited: string): void {
    setText(edited);
    if (onStage) putAway();
  }

  function verdict(): ReactNode {
    if (busy) return <Verdict>{t('Checking…')}</Verdict>;
    if (!report)
      return (
        <Verdict>{t('Paste all that your program prints, or just its final answer.')}</Verdict>
      );
    const { finding, message, details } = report;
    if (!finding)
      return <Verdict>{t('There is no verdict, since this could not be read.')}</Verdict>;
    if (finding.kind === 'final') return <FinalAnswer setup={run.setup} diagnosis={finding} />;
    const { firstWrong } = finding;
    return (
      <Stack>
        <Verdict tone={report.verdict === 'correct' ? 'good' : 'bad'}>{message}</Verdict>
        {firstWrong !== undefined && (
          <Inline>
            <Button onClick={() => change({ printed: seatsNear(finding, firstWrong) }, firstWrong)}>
              {
                // Translators: plays the learner’s output on the stage, from this number on.
                t('Show yours from {number, number}', { number: firstWrong })
              }
            </Button>
          </Inline>
        )}
        <Details details={details} />
      </Stack>
    );
  }

  return (
    <Stack>
      <FileField
        label={t('Your output')}
        value={text}
        onChange={edit}
        placeholder={SAMPLE}
        error={report?.verdict === 'unreadable' ? report.message : undefined}
      />
      {verdict()}
      <RunOffer report={report} onRun={onRunProgram} />
      {onStage && (
        <Inline>
          <Button onClick={putAway}>
            {
              // Translators: takes the learner’s output off the stage.
              t('Put it away')
            }
          </Button>
        </Inline>
      )}
    </Stack>
  );
}
