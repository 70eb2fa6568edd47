import { type ReactNode, useEffect, useState } from 'react';
import type { CensusResult } from '../../core/colors/search/census';
import { csvFormat } from '../../core/colors/search/formats';
import type { SearchRow } from '../../core/colors/search/row';
import { parseWhole } from '../../core/input/number';
import { plural } from '../../core/words';
import type { Host } from '../../player/host';
import { Field } from '../../ui/Field';
import { Trouble } from '../../ui/Trouble';
import { Box, Columns, Stack, Verdict } from '../../ui/layout';
import { useTyped } from '../../ui/useTyped';
import { takeCensusInWorker } from '../../worker/search';
import { Bars } from './Bars';
import { Progress } from './Progress';
import type { Found } from './store';

const MOST_CARDS = 12;
const FIRST_SIZE = 7;

const summary = (row: SearchRow): string => `${csvFormat.line(row)} ${row.cycleLengths.join()}`;

function Confirmation({ row, lazy }: { row: SearchRow; lazy?: SearchRow }): ReactNode {
  const played = `Playing ${row.n > 1 ? 'all' : 'the'} ${plural(Number(row.decks), 'deck')} one by one`;
  if (!lazy)
    return (
      <Verdict label="Second method">
        {played} is done. Search row {row.n} to compare.
      </Verdict>
    );
  const agrees = summary(row) === summary(lazy);
  return (
    <Verdict label="Second method" tone={agrees ? 'good' : 'bad'}>
      {played} {agrees ? 'confirms' : 'contradicts'} row {row.n}: its values, decks and cycle
      lengths.
    </Verdict>
  );
}

/** Plays every deck of one size, which both counts them and checks that row by a second method. */
export function Census({ found, host }: { found: Found[]; host: Host }): ReactNode {
  const [typed, setTyped] = useState(String(FIRST_SIZE));
  const [result, setResult] = useState<CensusResult>();
  const [work, setWork] = useState<{ n: number; fraction: number; error?: string }>();
  const [attempt, setAttempt] = useState(0);
  const parsed = parseWhole(typed, 1, MOST_CARDS);
  const [n, finish] = useTyped(parsed, FIRST_SIZE);

  useEffect(() => {
    const job = new AbortController();
    takeCensusInWorker(n, (fraction) => setWork({ n, fraction }), job.signal).then(
      setResult,
      (error: Error) => job.signal.aborted || setWork({ n, fraction: 0, error: error.message }),
    );
    return () => job.abort();
  }, [n, attempt]);

  function retry(): void {
    setWork(undefined);
    setAttempt(attempt + 1);
  }

  function outcome(): ReactNode {
    if (result?.row.n === n)
      return <Confirmation row={result.row} lazy={found.find(({ row }) => row.n === n)?.row} />;
    const current = work?.n === n ? work : undefined;
    if (current?.error)
      return <Trouble onRetry={retry}>The census failed. {current.error}</Trouble>;
    return (
      <Progress
        label="Census progress"
        fraction={current?.fraction ?? 0}
        task={plural(n, 'card')}
      />
    );
  }

  return (
    <Box title="Census of every deck">
      <Columns>
        <Stack>
          <Field
            label="Census size"
            numeric
            value={typed}
            onChange={setTyped}
            onFinish={finish}
            hint={`From 1 to ${MOST_CARDS} cards.`}
            error={parsed.ok ? undefined : parsed.error}
          />
        </Stack>
        {outcome()}
      </Columns>
      {result && (
        // The charts of another size are not shown, but hold their place so that the page stays still.
        <div key={result.row.n} style={{ visibility: result.row.n === n ? 'visible' : 'hidden' }}>
          <Columns>
            <Bars measure="cycle" result={result} host={host} />
            <Bars measure="transient" result={result} host={host} />
          </Columns>
        </div>
      )}
    </Box>
  );
}
