import { Download } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { ok, type Parsed } from '../../core/parsed';
import { type Difference, firstDifference } from '../../core/throwing/compare';
import { isQuickToJudge, judgeAll } from '../../core/throwing/judge';

import { grouped } from '../../core/words';
import { type Computation, useComputed } from '../../player/useComputed';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { FileField } from '../../ui/FileField';
import { Columns, Hint, Inline, Listing, Stack, Verdict } from '../../ui/layout';
import { saveFile } from '../../ui/transfer';
import { useKeptText } from '../../ui/useKept';
import { checkInWorker } from '../../worker/checker';

const MOST_SHOWN = 10_000;

const judging = (input: string): Computation<Parsed<string>> =>
  isQuickToJudge(input)
    ? { value: judgeAll(input) }
    : { start: (signal) => checkInWorker(async (checker) => checker.judgeAll(input), signal) };

/** The stretch of a line around a column, with its white space made visible. */
function Excerpt({ line, column }: { line: string; column: number }): ReactNode {
  const visible = (from: number, to: number): string =>
    line
      .slice(Math.max(0, from), to)
      .replaceAll(' ', '·')
      .replaceAll('\t', '⇥')
      .replace(/[\s\p{C}]/gu, '␣');
  return (
    <>
      {column > 22 && '…'}
      {visible(column - 22, column)}
      <mark>{visible(column, column + 1) || '↵'}</mark>
      {visible(column + 1, column + 14)}
      {line.length > column + 14 && '…'}
    </>
  );
}

const Comparison = ({ expected, actual, column }: Difference): ReactNode => (
  <Listing label="First difference">
    judge: <Excerpt line={expected} column={column} />
    {'\n'}yours: <Excerpt line={actual} column={column} />
  </Listing>
);

export function Judge(): ReactNode {
  const [input, setInput] = useKeptText('judge input', '7\n10\n6\n0\n');
  const [yours, setYours] = useKeptText('judged output');
  const { value: judged = ok(''), busy } = useComputed(useMemo(() => judging(input), [input]));
  const output = judged.ok ? judged.value : '';
  const difference = useMemo(() => firstDifference(output, yours), [output, yours]);

  function verdict(): ReactNode {
    if (busy) return <Verdict>Working out the judge’s output…</Verdict>;
    if (!judged.ok) return <Verdict>Mend the judge input first.</Verdict>;
    if (yours === '') return <Verdict>Paste your output to compare it with the judge’s.</Verdict>;
    if (!difference) {
      const reminder = yours.endsWith('\n')
        ? ''
        : ' Make sure that your program ends its last line with a line break too.';
      return <Verdict tone="good">Correct: every line matches.{reminder}</Verdict>;
    }
    return (
      <Verdict tone="bad">
        Line {grouped(difference.line + 1)}, column {grouped(difference.column + 1)}:{' '}
        {difference.cause}.
      </Verdict>
    );
  }

  return (
    <Stack>
      <Hint>Eolymp 10143 and UVa 10935 take deck sizes ended by 0, and always play DU.</Hint>
      <Columns>
        <Stack>
          <FileField
            label="Judge input"
            value={input}
            onChange={setInput}
            error={judged.ok ? undefined : judged.error}
          />
          <Listing label="Judge output">
            {output.slice(0, MOST_SHOWN)}
            {output.length > MOST_SHOWN && '…\n(Copy or save it to get the rest.)'}
          </Listing>
          <Inline>
            <CopyButton text={() => output}>Copy output</CopyButton>
            <Button icon={Download} onClick={() => saveFile('output.txt', output)}>
              Save output
            </Button>
          </Inline>
        </Stack>
        <Stack>
          <FileField label="Your output" value={yours} onChange={setYours} />
          {verdict()}
          {!busy && judged.ok && yours !== '' && difference && <Comparison {...difference} />}
        </Stack>
      </Columns>
    </Stack>
  );
}
