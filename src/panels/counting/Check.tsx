import { type ReactNode, useMemo } from 'react';
import { checkCount, type CountReport } from '../../core/counting/check/checker';
import type { Diagnosis } from '../../core/counting/check/diagnose';
import type { CountFrame, CountRun, CountSetup } from '../../core/counting/run';
import { grouped } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { type Computation, useComputed } from '../../ui/useComputed';
import { Button } from '../../ui/Button';
import { Details } from '../../ui/Details';
import { FileField } from '../../ui/FileField';
import { Columns, Inline, Stack, Verdict } from '../../ui/layout';
import { useKeptText } from '../../ui/useKept';
import { checkInWorker } from '../../worker/checker';
import { FinalAnswer } from './FinalAnswer';

type Props = ViewProps<CountRun, CountFrame>;

/** Puts the learner's turns on the stage, beside the right game. */
function Replay({
  run,
  staged,
  stage,
  seek,
  diagnosis,
}: Props & { diagnosis: Diagnosis }): ReactNode {
  const { first, seats, firstWrong } = diagnosis;
  if (firstWrong === undefined) return null;
  const play = (): void => {
    stage({ ...run, printed: { first, seats } });
    seek(firstWrong);
  };
  return (
    <Inline>
      <Button onClick={play}>{`Show yours from ${grouped(firstWrong)}`}</Button>
      {staged && (
        <Button look="bare" onClick={() => stage()}>
          Put it away
        </Button>
      )}
    </Inline>
  );
}

function checking(setup: CountSetup, text: string): Computation<CountReport | undefined> {
  if (text.trim() === '') return { value: undefined };
  if (setup.to <= 2_000 && text.length <= 10_000) return { value: checkCount(setup, text) };
  return {
    start: (signal) => checkInWorker(async (checks) => checks.checkCount(setup, text), signal),
  };
}

/** Checks what a learner's own program printed. */
export function Check(props: Props): ReactNode {
  const { run, stage } = props;
  const [text, setText] = useKeptText('counted output');
  const { value, busy } = useComputed(useMemo(() => checking(run.setup, text), [run, text]));
  const report = busy ? undefined : value;

  function edit(edited: string): void {
    setText(edited);
    stage();
  }

  function verdict(): ReactNode {
    if (busy) return <Verdict>Checking…</Verdict>;
    if (!report)
      return <Verdict>Paste all that your program prints, or just its final answer.</Verdict>;
    const { finding, message, details } = report;
    if (!finding) return <Verdict>There is no verdict, since this could not be read.</Verdict>;
    if (finding.kind === 'final')
      return <FinalAnswer key={finding.printed} setup={run.setup} lineup={finding} />;
    return (
      <Stack>
        <Verdict tone={report.verdict === 'correct' ? 'good' : 'bad'}>{message}</Verdict>
        <Replay {...props} diagnosis={finding} />
        <Details details={details} />
      </Stack>
    );
  }

  return (
    <Columns>
      <FileField
        label="Your output"
        value={text}
        onChange={edit}
        placeholder={'Player 1 says 1\nPlayer 2 says 2\n…'}
        error={report?.verdict === 'unreadable' ? report.message : undefined}
      />
      {verdict()}
    </Columns>
  );
}
