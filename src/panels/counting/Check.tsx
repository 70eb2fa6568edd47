import { type ReactNode, useMemo } from 'react';
import { checkOutput, type Diagnosis, type Finding } from '../../core/counting/diagnose';
import { citeMistake, mistakeNotes } from '../../core/counting/mistakeNotes';
import { counting } from '../../core/counting/puzzle';
import type { CountFrame, CountRun, CountSetup } from '../../core/counting/run';
import { listed, plural } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { type Computation, useComputed } from '../../player/useComputed';
import { Button } from '../../ui/Button';
import { FileField } from '../../ui/FileField';
import { Columns, Inline, Stack, Verdict } from '../../ui/layout';
import { useKeptText } from '../../ui/useKept';
import { checkInWorker } from '../../worker/checker';
import { FinalAnswer } from './FinalAnswer';

type Props = ViewProps<CountRun, CountFrame>;

function WholeRun({ run, seek, change, diagnosis }: Props & { diagnosis: Diagnosis }): ReactNode {
  const { fromZero, wrong, mistakes, surplus } = diagnosis;
  const said = plural(run.lastStep + surplus, 'number');
  const notes = mistakeNotes(run.setup);
  const names = listed(
    mistakes.map((id) => citeMistake(run.setup, id)),
    'or',
  );
  const flawless = !wrong && surplus === 0;

  const findings = [
    wrong
      ? `The first wrong number is ${wrong.number}: your program gives it to seat ${wrong.printed}, and it belongs to seat ${wrong.right}.`
      : flawless
        ? `Correct: all ${said} go to the right players.`
        : 'Every speaker is right.',
    mistakes.length > 0 && `That fits the mistake ${names}.`,
    mistakes.length === 1 && notes[mistakes[0]].cause,
    fromZero && 'Your seats count from 0, so add 1 when you print them.',
    surplus !== 0 &&
      `The count stops ${surplus < 0 ? 'early' : 'late'}, after ${said} instead of ${run.lastStep}.`,
    wrong?.lucky && 'Your final answer is right, but by luck.',
  ];

  return (
    <Stack>
      <Verdict tone={flawless ? 'good' : 'bad'}>{findings.filter(Boolean).join(' ')}</Verdict>
      {wrong && (
        <Inline>
          <Button onClick={() => seek(wrong.number)}>{`Go to ${wrong.number}`}</Button>
          {mistakes.map((mistake) => (
            <Button
              key={mistake}
              onClick={() => change({ mistake }, wrong.number)}
            >{`Show “${notes[mistake].title}”`}</Button>
          ))}
        </Inline>
      )}
    </Stack>
  );
}

function checking(setup: CountSetup, text: string): Computation<Finding | undefined> {
  if (text.trim() === '') return { value: undefined };
  if (counting.isQuick(setup) && text.length <= 50_000) return { value: checkOutput(setup, text) };
  return {
    start: (signal) => checkInWorker(async (checker) => checker.checkOutput(setup, text), signal),
  };
}

/** Checks what a learner's own program printed. */
export function Check(props: Props): ReactNode {
  const { run } = props;
  const [text, setText] = useKeptText('counted output');
  const { value: output, busy } = useComputed(
    useMemo(() => checking(run.setup, text), [run, text]),
  );

  function verdict(): ReactNode {
    if (busy) return <Verdict>Checking…</Verdict>;
    if (!output?.ok)
      return <Verdict>Paste all that your program prints, or just its final answer.</Verdict>;
    if (output.value.kind === 'list') return <WholeRun {...props} diagnosis={output.value} />;
    return <FinalAnswer key={output.value.printed} setup={run.setup} lineup={output.value} />;
  }

  return (
    <Columns>
      <FileField
        label="Your output"
        value={text}
        onChange={setText}
        placeholder={'Player 1 says 1\nPlayer 2 says 2\n…'}
        error={output?.ok === false ? output.error : undefined}
      />
      {verdict()}
    </Columns>
  );
}
