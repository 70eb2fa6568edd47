import { type ReactNode, useMemo } from 'react';
import { diagnose } from '../../core/counting/diagnose';
import { mistakeNotes } from '../../core/counting/mistakeNotes';
import { parseOutput } from '../../core/counting/output';
import type { CountFrame, CountRun } from '../../core/counting/run';
import { listed, plural } from '../../core/words';
import type { ViewProps } from '../../player/panel';
import { Button } from '../../ui/Button';
import { FileField } from '../../ui/FileField';
import { Columns, Row, Stack, Verdict } from '../../ui/layout';
import { useKeptText } from '../../ui/useKeptText';
import { FinalAnswer } from './FinalAnswer';

type Props = ViewProps<CountRun, CountFrame>;

function WholeRun({ run, seek, change, seats }: Props & { seats: number[] }): ReactNode {
  const { fromZero, wrong, mistakes, surplus } = useMemo(() => diagnose(run, seats), [run, seats]);
  const notes = mistakeNotes(run.setup);
  const names = listed(
    mistakes.map((id) => `“${notes[id].title}” (${id})`),
    'or',
  );
  const flawless = !wrong && surplus === 0;

  const findings = [
    wrong
      ? `The first wrong number is ${wrong.number}: your program gives it to seat ${wrong.printed}, and it belongs to seat ${wrong.right}.`
      : flawless
        ? `Correct: all ${plural(seats.length, 'number')} go to the right players.`
        : 'Every speaker is right.',
    mistakes.length > 0 && `That fits the mistake ${names}.`,
    mistakes.length === 1 && notes[mistakes[0]].cause,
    fromZero && 'Your seats count from 0, so add 1 when you print them.',
    surplus !== 0 &&
      `The count stops ${surplus < 0 ? 'early' : 'late'}, after ${plural(seats.length, 'number')} instead of ${run.lastStep}.`,
    wrong &&
      surplus === 0 &&
      seats.at(-1) === run.speakers[run.lastStep - 1] - Number(fromZero) &&
      'Your final answer is right, but by luck.',
  ];

  return (
    <Stack>
      <Verdict tone={flawless ? 'good' : 'bad'}>{findings.filter(Boolean).join(' ')}</Verdict>
      {wrong && (
        <Row>
          <Button onClick={() => seek(wrong.number)}>{`Go to ${wrong.number}`}</Button>
          {mistakes.map((mistake) => (
            <Button
              key={mistake}
              onClick={() => change({ mistake }, wrong.number)}
            >{`Show “${notes[mistake].title}”`}</Button>
          ))}
        </Row>
      )}
    </Stack>
  );
}

/** Checks what a learner's own program printed. */
export function Check(props: Props): ReactNode {
  const { run } = props;
  const [text, setText] = useKeptText('counted output');
  const output = useMemo(
    () => (text.trim() === '' ? undefined : parseOutput(text, run.setup)),
    [text, run],
  );

  function verdict(): ReactNode {
    if (!output?.ok)
      return <Verdict>Paste all that your program prints, or just its final answer.</Verdict>;
    if (output.value.kind === 'list') return <WholeRun {...props} seats={output.value.seats} />;
    return <FinalAnswer key={output.value.seat} run={run} seat={output.value.seat} />;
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
