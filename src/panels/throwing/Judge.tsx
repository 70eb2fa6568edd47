import { Download } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { ok, type Parsed } from '../../core/parsed';
import type { JudgeReport } from '../../core/throwing/check/checker';
import {
  FORMAT_IDS,
  type FormatId,
  FORMATS,
  isQuickToJudge,
  judgeAll,
} from '../../core/throwing/judge';
import { capitalize, listed } from '../../core/words';
import type { CheckerProps } from '../../player/panel';
import { Button } from '../../ui/Button';
import { CopyButton } from '../../ui/CopyButton';
import { Details } from '../../ui/Details';
import { FileField } from '../../ui/FileField';
import { Chips, Fold, Hint, Inline, Listing, Stack, Verdict } from '../../ui/layout';
import { part } from '../../ui/Lazy';
import { useKeptText } from '../../ui/memory';
import { saveFile } from '../../ui/transfer';
import { type Computation, computedBy, useComputed } from '../../ui/useComputed';
import { checkInWorker } from '../../worker/checker';

const checker = part(() => import('../../core/throwing/check/checker'));

const MOST_SHOWN = 10_000;

/** Most faulty programs fail only on a deck of 1. */
const SAMPLE = '7\n10\n6\n1\n0\n';

const judging = (input: string, format: FormatId): Computation<Parsed<string>> =>
  isQuickToJudge(input)
    ? { value: judgeAll(input, format) }
    : {
        start: (signal) => checkInWorker(async (checks) => checks.judgeAll(input, format), signal),
      };

function checking(input: string, output: string): Computation<JudgeReport | undefined> {
  if (output.trim() === '') return { value: undefined };
  if (isQuickToJudge(input) && output.length <= 20_000)
    return computedBy(checker, ({ checkJudged }) => checkJudged(input, output));
  return {
    start: (signal) => checkInWorker(async (checks) => checks.checkJudged(input, output), signal),
  };
}

export function Judge({ saves, visible }: Pick<CheckerProps, 'saves' | 'visible'>): ReactNode {
  const [input, setInput] = useKeptText('judge input', SAMPLE);
  const [yours, setYours] = useKeptText('judged output');
  const checked = useComputed(useMemo(() => checking(input, yours), [input, yours]));

  // Until a format is chosen, the judge's output follows the learner's.
  const [chosen, choose] = useState<FormatId>();
  const format = chosen ?? checked.value?.format ?? 'two-lines';
  const { exact, lenient } = FORMATS[format];
  const { value: judged = ok(''), busy } = useComputed(
    useMemo(() => judging(input, format), [input, format]),
  );
  const output = judged.ok ? judged.value : '';
  const report = checked.busy || !judged.ok ? undefined : checked.value;

  function verdict(): ReactNode {
    if (busy || checked.busy) return <Verdict>Working out the judge’s output…</Verdict>;
    if (!judged.ok) return <Verdict>Mend the judge input first.</Verdict>;
    if (!report) return <Verdict>Paste your output, in any of the three formats.</Verdict>;
    if (report.verdict === 'unreadable')
      return <Verdict>There is no verdict, since this could not be read.</Verdict>;
    return <Verdict tone={report.verdict === 'correct' ? 'good' : 'bad'}>{report.message}</Verdict>;
  }

  return (
    <Stack>
      <FileField
        label="Your output"
        value={yours}
        onChange={setYours}
        error={report?.verdict === 'unreadable' ? report.message : undefined}
      />
      {verdict()}
      {report && <Details details={report.details} />}
      <FileField
        label="Judge input"
        value={input}
        onChange={setInput}
        error={judged.ok ? undefined : judged.error}
      />
      <Hint>The judges always play DU. Give deck sizes, ended by 0.</Hint>
      {visible.solution && (
        <Fold label="What the judge prints">
          <Chips label="Formats">
            {FORMAT_IDS.map((id) => (
              <Button key={id} look="chip" aria-pressed={id === format} onClick={() => choose(id)}>
                {capitalize(FORMATS[id].name)}
              </Button>
            ))}
          </Chips>
          <Hint>{listed([...exact, ...lenient], 'and')}</Hint>
          <Listing label="Judge output">
            {output.slice(0, MOST_SHOWN)}
            {output.length > MOST_SHOWN && '…\n(Copy or save it to get the rest.)'}
          </Listing>
          <Inline>
            <CopyButton text={() => output}>Copy output</CopyButton>
            {saves && (
              <Button icon={Download} onClick={() => saveFile('output.txt', output)}>
                Save output
              </Button>
            )}
          </Inline>
        </Fold>
      )}
    </Stack>
  );
}
