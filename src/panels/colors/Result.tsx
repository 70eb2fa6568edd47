import type { ReactNode } from 'react';
import { recordFor, type SizeRecord } from '../../core/colors/records';
import { type ColorRun, type ColorSetup, reachesRepeat } from '../../core/colors/run';
import { byMeasure, MEASURE_NAMES } from '../../core/colors/search/row';
import { grouped, plural } from '../../core/words';
import type { Change } from '../../player/panel';
import { Figure, Hint, Verdict } from '../../ui/layout';
import styles from './Result.module.css';

const ORDER = ['transient', 'cycle', 'firstRepeat'] as const;

/** From here up, three measures do not fit side by side. */
const LONG = 10_000;

interface ToBeatProps {
  reached: bigint;
  record: SizeRecord;
  change: Change<ColorSetup>;
}

const EXACT = {
  beats: 'beats the record',
  matches: 'matches the record',
  short: (value: bigint) => `record ${grouped(value)}`,
};

const CONJECTURED = {
  beats: 'beats the best known',
  matches: 'matches the best known',
  short: (value: bigint) => `best known ${grouped(value)}`,
};

function ToBeat({ reached, record: { value, deck, source }, change }: ToBeatProps): ReactNode {
  const words = source === 'conjecture' ? CONJECTURED : EXACT;
  if (reached >= value)
    return (
      <strong className={styles.record}>{reached > value ? words.beats : words.matches}</strong>
    );
  return (
    <button
      type="button"
      className={styles.record}
      onClick={() => change({ deck })}
      title="Deal a deck that holds it"
    >
      {words.short(value)}
    </button>
  );
}

function OtherRecords({ source }: Pick<SizeRecord, 'source'>): ReactNode {
  if (source === 'oeis') return 'The others are the OEIS’s.';
  if (source === 'search') return 'The others are from this project’s search.';
  return (
    <>
      The others are only the best known. That no deck beats them is{' '}
      <a href="#/search">a conjecture</a>.
    </>
  );
}

/** The deck's measures, each above the record for that many cards. */
export function Result({ run, change }: { run: ColorRun; change: Change<ColorSetup> }): ReactNode {
  const { setup, measures } = run;
  const count = setup.deck.length;
  const records = byMeasure((measure) => recordFor(measure, count));
  const refutes = ORDER.some(
    (measure) =>
      records[measure].source === 'conjecture' && measures[measure] > records[measure].value,
  );
  return (
    <>
      {refutes && (
        <Verdict label="New record" tone="good">
          <strong className={styles.news}>A new record!</strong> This deck beats the best that
          Deckstep knows for {plural(count, 'card')}, and so disproves its conjecture. Keep this
          page’s link: it holds the deck.
        </Verdict>
      )}
      <div className={styles.measures} data-long={records.firstRepeat.value >= LONG}>
        {ORDER.map((measure) => (
          <div key={measure}>
            <Figure caption={MEASURE_NAMES[measure].toLowerCase()}>
              {grouped(measures[measure])}
            </Figure>
            <ToBeat reached={measures[measure]} record={records[measure]} change={change} />
          </div>
        ))}
      </div>
      <Hint>
        The transient leads into the cycle, which then repeats forever. The cycle record for{' '}
        {plural(count, 'card')} is <a href="#/proof">proved here</a>.{' '}
        <OtherRecords source={records.transient.source} />
      </Hint>
      {!reachesRepeat(run) && (
        <Hint>
          These counts are exact, but the timeline ends early, at step {grouped(run.lastStep)}.
        </Hint>
      )}
    </>
  );
}
