import type { ReactNode } from 'react';
import { recordFor, type SizeRecord } from '../../core/colors/records';
import { type ColorRun, type ColorSetup, reachesRepeat } from '../../core/colors/run';
import { EARLIER_SIZES } from '../../core/colors/search/earlier';
import { MEASURE_NAMES } from '../../core/colors/search/row';
import { grouped, plural } from '../../core/words';
import type { Change } from '../../player/panel';
import { Figure, Hint } from '../../ui/layout';
import styles from './Result.module.css';

const ORDER = ['transient', 'cycle', 'firstRepeat'] as const;

/** From here up, three measures do not fit side by side. */
const LONG = 10_000;

interface ToBeatProps {
  reached: bigint;
  record: SizeRecord;
  change: Change<ColorSetup>;
}

function ToBeat({ reached, record: { value, deck }, change }: ToBeatProps): ReactNode {
  if (reached === BigInt(value))
    return <strong className={styles.record}>matches the record</strong>;
  return (
    <button
      type="button"
      className={styles.record}
      onClick={() => change({ deck })}
      title="Deal a deck that holds it"
    >
      record {grouped(value)}
    </button>
  );
}

function whoseRecords(count: number): string {
  const source = recordFor('transient', count)?.source;
  if (!source) return `The others are known up to ${Math.max(...EARLIER_SIZES)} cards.`;
  return `The others are ${source === 'oeis' ? 'the OEIS’s' : 'from this project’s search'}.`;
}

/** The deck's measures, each above the record for that many cards. */
export function Result({ run, change }: { run: ColorRun; change: Change<ColorSetup> }): ReactNode {
  const { setup, measures } = run;
  const count = setup.deck.length;
  return (
    <>
      <div className={styles.measures} data-long={measures.firstRepeat >= LONG}>
        {ORDER.map((measure) => {
          const record = recordFor(measure, count);
          return (
            <div key={measure}>
              <Figure caption={MEASURE_NAMES[measure].toLowerCase()}>
                {grouped(measures[measure])}
              </Figure>
              {record && <ToBeat reached={measures[measure]} record={record} change={change} />}
            </div>
          );
        })}
      </div>
      <Hint>
        The transient leads into the loop, and the cycle goes once round it. The cycle record for{' '}
        {plural(count, 'card')} is <a href="#/lesson?id=cycles">proved here</a>.{' '}
        {whoseRecords(count)}
      </Hint>
      {!reachesRepeat(run) && (
        <Hint>
          These counts are exact, but the timeline ends early, at step {grouped(run.lastStep)}.
        </Hint>
      )}
    </>
  );
}
