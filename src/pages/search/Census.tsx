import { type ReactNode, useEffect, useState } from 'react';
import { parseWhole } from '../../core/input/number';
import { t } from '../../core/messages/t';
import type { CensusResult } from '../../core/search/census';
import type { SearchRow } from '../../core/search/row';
import { sentences } from '../../core/words';
import { Field } from '../../ui/Field';
import { Columns, Stack, Verdict } from '../../ui/layout';
import { useStoredText } from '../../ui/memory';
import { ErrorMessage } from '../../ui/Status';
import { useValidValue } from '../../ui/useValidValue';
import { takeCensusInWorker } from '../../worker/search';
import { Bars } from './Bars';
import { type Failure, failureOf, REASONS } from './failure';
import { Progress } from './Progress';
import type { Found } from './reducer';

const MOST_CARDS = 12;
const FIRST_SIZE = 7;

function Confirmation({ row, lazy }: { row: SearchRow; lazy?: SearchRow }): ReactNode {
  const label = t('Second method');
  const { n } = row;
  const decks = Number(row.decks);
  if (!lazy)
    return (
      <Verdict label={label}>
        {t('Every deck was played. Search row {n} to compare.', { n })}
      </Verdict>
    );
  const agrees = JSON.stringify(row) === JSON.stringify(lazy);
  return (
    <Verdict label={label} tone={agrees ? 'good' : 'bad'}>
      {agrees
        ? t(
            'Playing {decks, plural, one {the # deck} other {all # decks}} one by one confirms row {n}: its values, decks and cycle lengths.',
            { decks, n },
          )
        : t('Playing every deck one by one contradicts row {n}.', { n })}
    </Verdict>
  );
}

/** Plays every deck of one size, which both counts them and checks that row by a second method. */
export function Census({ gap, found }: { gap: number; found: Found[] }): ReactNode {
  const [typed, setTyped] = useStoredText('censusSize', String(FIRST_SIZE));
  const [result, setResult] = useState<CensusResult>();
  const [work, setWork] = useState<{ n: number; fraction: number; failure?: Failure }>();
  const [attempt, setAttempt] = useState(0);
  const parsed = parseWhole(typed, 1, MOST_CARDS);
  const [n, finish] = useValidValue(parsed, FIRST_SIZE);

  useEffect(() => {
    const job = new AbortController();
    takeCensusInWorker(n, gap, (fraction) => setWork({ n, fraction }), job.signal).then(
      setResult,
      (error: Error) =>
        job.signal.aborted || setWork({ n, fraction: 0, failure: failureOf(error) }),
    );
    return () => job.abort();
  }, [n, gap, attempt]);

  function retry(): void {
    setWork(undefined);
    setAttempt(attempt + 1);
  }

  function outcome(): ReactNode {
    if (result?.row.n === n)
      return <Confirmation row={result.row} lazy={found.find(({ row }) => row.n === n)?.row} />;
    const current = work?.n === n ? work : undefined;
    if (current?.failure)
      return (
        <ErrorMessage onRetry={retry}>
          {sentences(t('The census failed.'), REASONS[current.failure]())}
        </ErrorMessage>
      );
    return <Progress label={t('Census progress')} fraction={current?.fraction ?? 0} cards={n} />;
  }

  return (
    <>
      <Columns>
        <Stack>
          <Field
            label={t('Census size')}
            numeric
            value={typed}
            onChange={setTyped}
            onFinish={finish}
            hint={t('From 1 to {most, plural, one {# card} other {# cards}}.', {
              most: MOST_CARDS,
            })}
            error={parsed.ok ? undefined : parsed.error}
          />
        </Stack>
        {outcome()}
      </Columns>
      {result?.row.n === n && (
        <Columns key={n}>
          <Bars measure="cycle" result={result} />
          <Bars measure="transient" result={result} />
        </Columns>
      )}
    </>
  );
}
